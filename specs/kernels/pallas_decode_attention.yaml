op: pallas_decode_attention
extends: _decoding.yaml
inputs:
  k: {shape: b 64*n heads head_size, min: -10, max: 10}
  v: {shape: b 64*n heads head_size, min: -1000, max: 1000}
  end: {shape: b, dtype: int32, min: 1, max: 64*n}
  start: {shape: b, dtype: int32, min: 0, max: 64*n, prepare: start % end}
dims:
  n: {min: 1, max: 4}
attrs:
  splits: {choice: [2, 1]}
  block_k: {choice: [16, 32]}
impl:
  numpy: layers_np.attention(q[:, None], k, v, kernels_np.between(start, end, 64 * n))[:, 0]
  jax: kernels_jax.ops("gpu.decode_attention").gqa(q, k, v, start, end, block_k=block_k, k_splits=splits)
