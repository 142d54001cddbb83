op: put_along_axis
extends: _moved.yaml
inputs:
  x: {shape: "m n"}
  i: {shape: "m 1", dtype: int32, min: -n, max: n - 1}
  y: {shape: "m 1"}
dims:
  m: {max: 65}
  n: {min: 1, max: 65}
impl:
  numpy: editing.put_along_axis(x, i, y, 1)
  jax: jnp.put_along_axis(x, i, y, 1, inplace=False)
