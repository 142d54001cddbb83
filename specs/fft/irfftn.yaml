op: irfftn
extends: _volumes.yaml
attrs:
  last: {int: ["max(2 * s[-1] - 2, 1)", "2 * s[-1] - 1"]}
impl:
  numpy: np.fft.irfftn(x, (*s[:-1], last), range(-len(s), 0))
  jax: jnp.fft.irfftn(x, (*s[:-1], last), range(-len(s), 0))
