op: isin
extends: _sets.yaml
inputs:
  x: {shape: "m"}
  y: {shape: "n"}
attrs:
  invert: {choice: [false, true]}
  method: {choice: [auto, compare_all, binary_search, sort]}
impl:
  numpy: np.isin(x, y, invert=invert)
  jax: jnp.isin(x, y, invert=invert, method=method)
output:
  dtype: bool
