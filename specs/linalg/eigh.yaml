# Only one triangle may be read.
op: eigh
aliases: [SelfAdjointEigV2]
extends: _square.yaml
inputs:
  a: {shape: "*batch n n", min: -matrices.most(dtype), max: matrices.most(dtype), prepare: "np.where(np.eye(n), a.real, a)"}
attrs:
  triangle: {choice: [L, U]}
impl:
  numpy: tuple(np.linalg.eigh(a, triangle))
  jax: tuple(jnp.linalg.eigh(a, triangle, symmetrize_input=False))
output:
  compare: (out[0][..., None], matrices.product(out[1], out[0], matrices.adjoint(out[1])), matrices.adjoint(out[1]) @ out[1])
