op: random_bernoulli
extends: _keyed.yaml
dtypes: [floats]
inputs:
  p: {min: 0, max: 1}
impl:
  numpy: threefry.uniform(key, p.shape, dtype).astype(dtype) < p
  jax: jax.random.bernoulli(keys.wrap(key), p)
output:
  dtype: bool
