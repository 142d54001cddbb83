op: pallas_tpu_paged_attention
extends: _paged.yaml
attrs:
  inline: {choice: [true, false]}  # whether the kernel loops over the blocks, or the grid does
impl:
  jax: >-
    kernels_jax.ops("tpu.paged_attention").paged_attention(q * head_size**-0.5, k, v, length, table,
    pages_per_compute_block=block_pages, inline_seq_dim=inline)
