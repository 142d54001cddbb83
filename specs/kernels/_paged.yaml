# The keys and values are [head, page, slot, feature], and `table` lists the pages of each sequence.
extends: _decoding.yaml
inputs:
  k: {shape: heads pages 16 head_size, min: -10, max: 10}
  v: {shape: heads pages 16 head_size, min: -1000, max: 1000}
  table: {shape: b 4*n, dtype: int32, min: 0, max: pages - 1}
  length: {shape: b, dtype: int32, min: 1, max: 64*n}
dims:
  pages: {min: 1, max: 12}
  n: {min: 1, max: 2}
attrs:
  block_pages: {choice: [2, 1]}
impl:
  numpy: >-
    layers_np.attention(q[:, None], kernels_np.unpaged(k, table), kernels_np.unpaged(v, table),
    kernels_np.between(0, length, 64 * n))[:, 0]
