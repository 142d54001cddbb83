op: flatnonzero
extends: _array.yaml
dims:
  s: {rank: [1, 3], min: 1, max: 9}
attrs:
  size: {int: [0, 70]}
impl:
  numpy: editing.sized(np.flatnonzero(x != 0), size, -1)
  jax: jnp.flatnonzero(x, size=size, fill_value=-1)
