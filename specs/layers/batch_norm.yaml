op: batch_norm
aliases: [FusedBatchNorm]
extends: layer_norm.yaml
inputs:
  x: {shape: "b *batch n"}
impl:
  numpy: layers_np.standardized(x, tuple(range(x.ndim - 1)), eps) * gain + bias
  jax: layers_jax.standardized(x, tuple(range(x.ndim - 1)), eps) * gain + bias
