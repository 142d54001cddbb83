op: squareplus
extends: _activation.yaml
attrs:
  b: {choice: [4.0, 0.25, 0.0]}
impl:
  numpy: (x + np.sqrt(x * x + b)) / 2
  jax: jax.nn.squareplus(x, b)
