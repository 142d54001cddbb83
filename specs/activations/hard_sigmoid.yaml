op: hard_sigmoid
extends: _activation.yaml
inputs:
  x: {breakpoints: [-3, 3]}
impl:
  numpy: np.clip(x + 3, 0, 6) / 6
  jax: jax.nn.hard_sigmoid(x)
