# The compiler has to move data between devices, both for the roll and to split another axis.
op: with_sharding_constraint
extends: _collective.yaml
inputs:
  x: {shape: "4*m 4*n *s"}
attrs:
  shift: {int: [-5, 5]}
impl:
  numpy: np.roll(x, shift, 0)
  jax: split(jnp.roll(split(x, "i"), shift, 0), None, "i")
