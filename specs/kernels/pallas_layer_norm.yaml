op: pallas_layer_norm
extends: _row_norm.yaml
impl:
  numpy: layers_np.standardized(x, -1, eps) * gain + bias
  jax: kernels_jax.ops("gpu.layer_norm").layer_norm(x, gain, bias, eps=eps)
