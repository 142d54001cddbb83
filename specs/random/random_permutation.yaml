op: random_permutation
extends: _keyed.yaml
dtypes: [float32, int32]
inputs:
  x: {shape: n}
impl:
  numpy: threefry.shuffled(key, x)
  jax: jax.random.permutation(keys.wrap(key), x)
