# Both matrices are 8-bit integers, with a scale for each row of the first and each column of the second.
op: pallas_quantized_matmul
extends: _kernel.yaml
inputs:
  a: {shape: 32*m 32*k, dtype: int8}
  b: {shape: 32*k 32*n, dtype: int8}
  a_scale: {shape: 32*m 1, min: 0, max: 1000}
  b_scale: {shape: 32*n, min: 0, max: 1000}
dims:
  m: {min: 1, max: 3}
  k: {min: 1, max: 8}
  n: {min: 1, max: 3}
attrs:
  block_m: {choice: [32, 16]}
  block_k: {choice: [32, 16]}
impl:
  numpy: (a.astype(np.int32) @ b.astype(np.int32)) * a_scale * b_scale
  jax: >-
    (kernels_jax.ops("tpu.matmul").matmul(a, b, block_shape=(block_m, 32), block_k=block_k, out_dtype=jnp.int32)
    .astype(jnp.float32) * a_scale * b_scale).astype(dtype)
skip: {grad: the kernel has no backward pass}
