op: polyval
dtypes: [floats, complex, ints]
inputs:
  p: {shape: n}
  x: {}
dims:
  n: {min: 1, max: 20}
impl:
  numpy: np.polyval(p, x)
  jax: jnp.polyval(p, x)
output:
  dtype: dtype
