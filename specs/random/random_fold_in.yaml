op: random_fold_in
extends: _keyed.yaml
inputs:
  data: {shape: ""}
impl:
  numpy: np.stack(threefry.block(key, np.zeros_like(data), data))
  jax: jax.random.key_data(jax.random.fold_in(keys.wrap(key), data))
