op: argwhere
extends: _array.yaml
dims:
  s: {rank: [1, 3], min: 1, max: 9}
attrs:
  size: {int: [0, 70]}
impl:
  numpy: editing.sized(np.argwhere(x != 0), size, -1)
  jax: jnp.argwhere(x, size=size, fill_value=-1)
