op: diagflat
extends: _array.yaml
dims:
  s: {rank: [0, 2], max: 9}
attrs:
  k: {int: [-3, 3]}
impl:
  numpy: np.diagflat(x, k)
  jax: jnp.diagflat(x, k)
