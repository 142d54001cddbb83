op: add_an_imaginary_number
extends: _with_a_number.yaml
attrs:
  number: {choice: [0]}
impl:
  numpy: lattice.promoted(x, lattice.join(dtype, 2j)) + 2j
  jax: x + 2j
output:
  dtype: lattice.join(dtype, 2j)
skip:
  grad: it is the derivative of add
  fuzz: the ops of a graph have one dtype
