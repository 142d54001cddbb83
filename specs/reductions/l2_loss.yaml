op: l2_loss
aliases: [L2Loss]
dtypes: [floats]
inputs:
  x: {}
impl:
  numpy: (x * x).sum() / 2
  jax: jnp.sum(x * x) / 2
examples:
  - inputs: {x: []}
    expected: 0
  - inputs: {x: 4}
    expected: 8
  - inputs: {x: [-2, 4]}
    expected: 10
