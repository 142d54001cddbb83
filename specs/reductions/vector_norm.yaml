op: vector_norm
extends: _along_axis.yaml
dtypes: [floats, complex]
attrs:
  order: {choice: [2, 1, inf, 2, -inf, 0, 3, -1]}
impl:
  numpy: reducing.norm(x, order, axis)
  jax: jnp.linalg.norm(x, order, axis)
tolerance: auto
examples:
  - inputs: {x: [3, -4]}
    expected: 5
