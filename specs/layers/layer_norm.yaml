op: layer_norm
aliases: [LayerNorm]
extends: _norm.yaml
inputs:
  bias: {shape: n, finite: true}
impl:
  numpy: layers_np.standardized(x, -1, eps) * gain + bias
  jax: layers_jax.standardized(x, -1, eps) * gain + bias
