op: meshgrid
extends: _moved.yaml
inputs:
  x: {shape: "m"}
  y: {shape: "n"}
dims:
  m: {max: 130}
  n: {max: 130}
attrs:
  indexing: {choice: [xy, ij]}
  sparse: {choice: [false, true]}
impl:
  numpy: np.meshgrid(x, y, indexing=indexing, sparse=sparse)
  jax: jnp.meshgrid(x, y, indexing=indexing, sparse=sparse)
