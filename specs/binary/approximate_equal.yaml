op: approximate_equal
aliases: [ApproximateEqual]
extends: _broadcasting.yaml
dtypes: [floats, complex]
attrs:
  tolerance: {choice: [1e-4, 1e-5, 0.5]}
impl:
  numpy: np.abs(x - y) < tolerance
  jax: jnp.abs(x - y) < tolerance
output:
  dtype: bool
tolerance: auto
examples:
  - inputs: {x: [-1, 2.00009999, -3, 4.01], y: [-1.001, 2, -3.00009, 4]}
    attrs: {tolerance: 1e-4}
    expected: [false, true, true, false]
