op: vsplit
extends: _planes.yaml
attrs:
  at: {int: [0, "s[0]"]}
impl:
  numpy: np.vsplit(x, [at])
  jax: jnp.vsplit(x, [at])
