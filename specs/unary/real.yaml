op: real
aliases: [Real]
dtypes: [floats, complex, ints]
inputs:
  x: {}
impl:
  numpy: np.real(x)
  jax: jnp.real(x)
tolerance: exact
examples:
  - inputs: {x: [-1, 2]}
    expected: [-1, 2]
  - inputs: {x: [1+2j]}
    dtype: complex64
    expected: [1]
