imports: [bits]
dtypes: [ints]
inputs:
  x: {}
output:
  dtype: dtype
tolerance: exact
