op: add_mixed
extends: _mixed.yaml
impl:
  numpy: lattice.promoted(x, lattice.join(dtype, other)) + lattice.promoted(y, lattice.join(dtype, other))
  jax: x + y
