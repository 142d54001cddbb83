op: masked_attention
extends: _attention.yaml
inputs:
  bias: {shape: "#b 1 t u", min: -100, max: 100}
  mask: {shape: "#b 1 t u", dtype: bool, prepare: "mask | (np.arange(u) == 0)"}  # each query sees some key
impl:
  numpy: layers_np.attention(q, k, v, mask, bias)
  jax: jax.default_matmul_precision("highest")(jax.nn.dot_product_attention)(q, k, v, bias, mask)
