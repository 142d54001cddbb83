op: where_mixed
extends: _mixed.yaml
inputs:
  mask: {shape: "#*s", dtype: bool}
impl:
  numpy: >-
    np.where(mask, lattice.promoted(x, lattice.join(dtype, other)), lattice.promoted(y, lattice.join(dtype, other)))
  jax: jnp.where(mask, x, y)
