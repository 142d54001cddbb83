op: mish
extends: _activation.yaml
impl:
  numpy: x * np.tanh(np.logaddexp(x, 0))
  jax: jax.nn.mish(x)
