op: random_uniform
extends: _sampled.yaml
dtypes: [floats]
impl:
  numpy: threefry.uniform(key, (rows, columns), dtype).astype(dtype)
  jax: jax.random.uniform(keys.wrap(key), (rows, columns), dtype)
