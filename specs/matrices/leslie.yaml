op: leslie
extends: _from_a_vector.yaml
dtypes: [float32]
inputs:
  y: {shape: "n-1"}
impl:
  numpy: scipy.linalg.leslie(x, y)
  jax: jax.scipy.linalg.leslie(x, y)
