op: random_key
dtypes: [int32, uint32, int64, uint64]
inputs:
  seed: {shape: ""}
impl:
  numpy: np.array([int(seed) >> 32 & 2**32 - 1 if dtype.itemsize == 8 else 0, int(seed) & 2**32 - 1], np.uint32)
  jax: jax.random.key_data(jax.random.key(seed, impl="threefry2x32"))
output:
  dtype: uint32
tolerance: exact
