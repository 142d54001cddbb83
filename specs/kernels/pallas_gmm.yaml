op: pallas_gmm
extends: _grouped.yaml
inputs:
  lhs: {shape: 32*m k}
  rhs: {shape: groups k n}
impl:
  numpy: kernels_np.grouped_matmul(lhs, rhs, sizes)
  jax: kernels_jax.ops("tpu.megablox").gmm(lhs, rhs, sizes, dtype, (block_m, block_k, block_n))
