op: full
extends: _array.yaml
dims:
  n: {max: 5}
impl:
  numpy: np.full((n, 2, *s), x)
  jax: jnp.full((n, 2, *s), x)
