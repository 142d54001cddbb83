op: pallas_splash_attention
extends: _segmented.yaml
dims:
  b: {min: 1, max: 1}  # the kernel takes one sequence
attrs:
  shared: {choice: [2, 1]}
  window: {choice: [100, 0, 129]}  # 0 is no limit
  block_q: {choice: [128]}
  block_k: {choice: [128]}
  fused: {choice: [false, true]}  # whether one kernel gives all three derivatives
impl:
  numpy: layers_np.attention(q, k, v, kernels_np.seen(q.shape[1], causal, window, segments if segmented else None))
  jax: >-
    kernels_jax.splash_attention(q, k, v, segments if segmented else None, causal, window, block_q, block_k, fused)
