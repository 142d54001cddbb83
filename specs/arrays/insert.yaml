op: insert
extends: _moved.yaml
inputs:
  x: {shape: "n"}
  i: {shape: "k", dtype: int32, min: -n, max: n}
  y: {shape: "k"}
dims:
  n: {max: 300}
  k: {min: 2, max: 9}
impl:
  numpy: np.insert(x, i, y)
  jax: jnp.insert(x, i, y)
