op: pallas_flash_attention
extends: _segmented.yaml
dims:
  n: {min: 1, max: 2}
attrs:
  block_q: {choice: [128, 64]}
  block_k: {choice: [128]}
impl:
  jax: kernels_jax.flash_attention(q, k, v, segments if segmented else None, causal, block_q, block_k)
