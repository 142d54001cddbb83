op: random_randint
extends: _sampled.yaml
dtypes: [int32, uint32, int64, uint64]
inputs:
  low: {shape: ""}
  high: {shape: ""}
impl:
  numpy: threefry.randint(key, (rows, columns), int(low), int(high), dtype)
  jax: jax.random.randint(keys.wrap(key), (rows, columns), low, high, dtype)
