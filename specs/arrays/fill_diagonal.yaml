op: fill_diagonal
extends: _moved.yaml
inputs:
  x: {shape: "m n"}
  y: {shape: "k"}
dims:
  m: {max: 65}
  n: {max: 65}
  k: {min: 1, max: 9}
impl:
  numpy: editing.fill_diagonal(x, y)
  jax: jnp.fill_diagonal(x, y, inplace=False)
