op: random_split
extends: _keyed.yaml
attrs:
  count: {int: [1, 70]}
impl:
  numpy: threefry.split(key, count)
  jax: jax.random.key_data(jax.random.split(keys.wrap(key), count))
