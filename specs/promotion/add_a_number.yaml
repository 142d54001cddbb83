op: add_a_number
extends: _with_a_number.yaml
impl:
  numpy: lattice.promoted(x, lattice.join(dtype, number)) + lattice.promoted(number, lattice.join(dtype, number))
  jax: x + number
skip:
  grad: it is the derivative of add
  fuzz: the ops of a graph have one dtype
