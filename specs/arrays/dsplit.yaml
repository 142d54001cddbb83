op: dsplit
extends: _array.yaml
dims:
  s: {rank: [3, 4], max: 65}
attrs:
  at: {int: [0, "s[2]"]}
impl:
  numpy: np.dsplit(x, [at])
  jax: jnp.dsplit(x, [at])
