op: view
dtypes: [floats, complex, ints]
inputs:
  x: {shape: "*s 8*n"}
attrs:
  to: {dtype: [uint8, float32, int64, int16, complex64]}
impl:
  numpy: x.copy().view(to)
  jax: x.view(to)
output:
  dtype: to
tolerance: exact
skip:
  fuzz: it reads the last bits, which a rounded argument doesn't have right
