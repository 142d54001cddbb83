op: imag
aliases: [Imag]
dtypes: [floats, complex, ints]
inputs:
  x: {}
impl:
  numpy: np.imag(x)
  jax: jnp.imag(x)
tolerance: exact
examples:
  - inputs: {x: [-1, 2]}
    expected: [0, 0]
  - inputs: {x: [1+2j]}
    dtype: complex64
    expected: [2]
