op: hard_tanh
extends: _activation.yaml
impl:
  numpy: np.clip(x, -1, 1)
  jax: jax.nn.hard_tanh(x)
tolerance: exact
