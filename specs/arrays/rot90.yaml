op: rot90
extends: _planes.yaml
attrs:
  k: {int: [-5, 5]}
  axis: {int: [0, len(s) - 1]}
impl:
  numpy: np.rot90(x, k, (axis, axis - 1))
  jax: jnp.rot90(x, k, (axis, axis - 1))
