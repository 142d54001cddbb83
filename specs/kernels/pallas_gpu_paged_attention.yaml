op: pallas_gpu_paged_attention
extends: _paged.yaml
attrs:
  splits: {choice: [2, 1]}
impl:
  jax: >-
    kernels_jax.ops("gpu.paged_attention").paged_attention(q * head_size**-0.5, k, v, table, length,
    pages_per_compute_block=block_pages, k_splits=splits)
