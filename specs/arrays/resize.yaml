op: resize
extends: _array.yaml
dims:
  s: {rank: [0, 2], min: 1, max: 33}
attrs:
  rows: {int: [0, 9]}
  columns: {int: [1, 70]}
impl:
  numpy: np.resize(x, (rows, columns))
  jax: jnp.resize(x, (rows, columns))
