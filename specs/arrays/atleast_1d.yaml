op: atleast_1d
extends: _array.yaml
dims:
  s: {rank: [0, 1], max: 130}
impl:
  numpy: np.atleast_1d(x)
  jax: jnp.atleast_1d(x)
