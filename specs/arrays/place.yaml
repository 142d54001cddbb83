op: place
extends: _array.yaml
inputs:
  mask: {shape: "*s", dtype: bool}
  y: {shape: "k"}
dims:
  s: {rank: [1, 2], max: 33}
  k: {min: 1, max: 9}
impl:
  numpy: editing.place(x, mask, y)
  jax: jnp.place(x, mask, y, inplace=False)
