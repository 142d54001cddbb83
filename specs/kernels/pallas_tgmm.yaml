op: pallas_tgmm
extends: _grouped.yaml
inputs:
  lhs: {shape: k 32*m}
  rhs: {shape: 32*m n}
impl:
  numpy: kernels_np.transposed_grouped_matmul(lhs, rhs, sizes)
  jax: kernels_jax.ops("tpu.megablox.gmm").tgmm(lhs, rhs, sizes, dtype, (block_m, block_k, block_n))
skip: {grad: the kernel has no backward pass}
