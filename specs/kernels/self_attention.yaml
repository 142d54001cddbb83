# The arrays are [batch, token, head, feature], and the logits are divided by the root of the head size.
op: self_attention
extends: _kernel.yaml
inputs:
  q: {shape: b block*n heads*shared head_size, min: -10, max: 10}
  k: {shape: b block*n heads head_size, min: -10, max: 10}
  v: {shape: b block*n heads head_size, min: -1000, max: 1000}
dims:
  b: {min: 1, max: 2}
  heads: {min: 1, max: 2}
  n: {min: 1, max: 3}
attrs:
  block: {choice: [128]}  # the number of tokens is a multiple of this
  head_size: {choice: [64]}
  shared: {choice: [1]}  # how many neighbouring heads of q share one of k and v
impl:
  numpy: layers_np.attention(q, k, v, True)
  jax: jax.default_matmul_precision("highest")(jax.nn.dot_product_attention)(q, k, v)
