op: nanstd
extends: _sample.yaml
attrs:
  ddof: {choice: [0, 1]}
impl:
  numpy: np.sqrt(reducing.variance(x, tuple(at == axis % len(s) for at in range(len(s))), ddof, ~np.isnan(x)))
  jax: jnp.nanstd(x, axis, ddof=ddof, keepdims=True)
