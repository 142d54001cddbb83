op: reduce_variance
aliases: [var]
extends: _arithmetic.yaml
attrs:
  ddof: {choice: [0, 1]}
impl:
  numpy: reducing.variance(x, over, ddof)
  jax: jnp.var(x, reducing.axes(over), ddof=ddof, keepdims=True)
examples:
  - inputs: {x: [1, 2, 6]}
    attrs: {ddof: 1}
    expected: [7]
