# JAX promises the same bits from a key on every backend.
imports: [threefry, keys]
dtypes: [uint32]
inputs:
  key: {shape: "2", dtype: uint32}
output:
  dtype: dtype
tolerance: exact
