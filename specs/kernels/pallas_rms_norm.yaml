op: pallas_rms_norm
extends: _row_norm.yaml
impl:
  numpy: x / np.sqrt((x * x).mean(-1, keepdims=True) + eps) * gain + bias
  jax: kernels_jax.ops("gpu.rms_norm").rms_norm(x, gain, bias, eps=eps)
