op: atleast_3d
extends: _array.yaml
dims:
  s: {rank: [0, 3], max: 130}
impl:
  numpy: np.atleast_3d(x)
  jax: jnp.atleast_3d(x)
