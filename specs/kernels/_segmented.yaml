extends: self_attention.yaml
inputs:
  segments: {shape: b block*n, dtype: int32, min: 0, max: 3, prepare: np.sort(segments)}
attrs:
  head_size: {choice: [16, 64]}
  causal: {choice: [true, false]}
  segmented: {choice: [false, true]}
impl:
  numpy: layers_np.attention(q, k, v, kernels_np.seen(q.shape[1], causal, None, segments if segmented else None))
