op: hsplit
extends: _planes.yaml
attrs:
  at: {int: [0, "s[1]"]}
impl:
  numpy: np.hsplit(x, [at])
  jax: jnp.hsplit(x, [at])
