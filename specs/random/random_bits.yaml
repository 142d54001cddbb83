op: random_bits
extends: _sampled.yaml
dtypes: [uint8, uint16, uint32, uint64]
impl:
  numpy: threefry.bits(key, (rows, columns), dtype)
  jax: jax.random.bits(keys.wrap(key), (rows, columns), dtype)
