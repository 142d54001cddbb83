op: tensordot
extends: _product.yaml
inputs:
  a: {shape: "*k *m"}
  b: {shape: "*n *k"}
dims:
  k: {rank: [1, 3]}
impl:
  numpy: np.tensordot(a, b, (range(len(k)), range(len(n), b.ndim)))
  jax: jnp.tensordot(a, b, (tuple(range(len(k))), tuple(range(len(n), b.ndim))), precision="highest")
