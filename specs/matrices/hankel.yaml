op: hankel
extends: _from_a_vector.yaml
inputs:
  y: {shape: "m"}
dims:
  m: {min: 1, max: 65}
impl:
  numpy: scipy.linalg.hankel(x, y)
  jax: jax.scipy.linalg.hankel(x, y)
