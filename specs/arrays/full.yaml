op: full
extends: _array.yaml
dims:
  n: {max: 5}
impl:
  numpy: np.full((n, *s), x)
  jax: jnp.full((n, *s), x)
