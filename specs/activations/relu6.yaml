op: relu6
aliases: [Relu6]
extends: _activation.yaml
inputs:
  x: {breakpoints: [0, 6]}
impl:
  numpy: np.minimum(np.maximum(x, 0), 6)
  jax: jax.nn.relu6(x)
tolerance: exact
