op: pallas_mha
extends: _segmented.yaml
dims:
  n: {min: 1, max: 3}
attrs:
  block: {choice: [32]}
  head_size: {choice: [16, 24, 64]}  # the kernel pads 24 to a power of two
  block_q: {choice: [32, 16]}
  block_k: {choice: [16, 32]}
impl:
  jax: kernels_jax.mha(q, k, v, segments if segmented else None, causal, block_q, block_k)
