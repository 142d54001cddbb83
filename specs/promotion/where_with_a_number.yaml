op: where_with_a_number
extends: _with_a_number.yaml
inputs:
  mask: {shape: "#*s", dtype: bool}
impl:
  numpy: >-
    np.where(mask, lattice.promoted(x, lattice.join(dtype, number)), lattice.promoted(number, lattice.join(dtype,
    number)))
  jax: jnp.where(mask, x, number)
skip:
  grad: it is the derivative of select
  fuzz: the ops of a graph have one dtype
