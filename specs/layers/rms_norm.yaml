op: rms_norm
aliases: [RMSNorm]
extends: _norm.yaml
impl:
  numpy: x / np.sqrt((x * x).mean(-1, keepdims=True) + eps) * gain
  jax: x * lax.rsqrt((x * x).mean(-1, keepdims=True) + eps) * gain
