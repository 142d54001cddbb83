op: conj
aliases: [Conj]
dtypes: [floats, complex, ints]
inputs:
  x: {}
impl:
  numpy: np.conj(x)
  jax: jnp.conj(x)
tolerance: exact
examples:
  - inputs: {x: [-1, 2]}
    expected: [-1, 2]
  - inputs: {x: [1+2j]}
    dtype: complex64
    expected: [1-2j]
