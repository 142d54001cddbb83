op: atleast_2d
extends: _array.yaml
dims:
  s: {rank: [0, 2], max: 130}
impl:
  numpy: np.atleast_2d(x)
  jax: jnp.atleast_2d(x)
