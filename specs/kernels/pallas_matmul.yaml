op: pallas_matmul
extends: _kernel.yaml
inputs:
  a: {shape: 32*m 32*k+tail}
  b: {shape: 32*k+tail 32*n}
dims:
  m: {min: 1, max: 3}
  k: {min: 1, max: 5}
  n: {min: 1, max: 3}
attrs:
  tail: {choice: [0, 0, 0, 8]}  # the terms of each sum that are past the last whole block
  block_m: {choice: [32, 16]}
  block_k: {choice: [32, 16]}
impl:
  numpy: a @ b
  jax: kernels_jax.ops("tpu.matmul").matmul(a, b, block_shape=(block_m, 32), block_k=block_k)
skip: {grad: the kernel has no backward pass}
