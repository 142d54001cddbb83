op: cross_entropy
aliases: [SparseSoftmaxCrossEntropyWithLogits]
extends: _layer.yaml
inputs:
  x: {shape: "*batch n"}
  labels: {shape: "*batch 1", dtype: int32, min: 0, max: n - 1}
dims:
  n: {min: 1}
impl:
  numpy: -np.take_along_axis(layers_np.log_softmax(x, -1), labels, -1)
  jax: -jnp.take_along_axis(jax.nn.log_softmax(x), labels, -1)
