op: attention
aliases: [scaled_dot_product_attention]
extends: _attention.yaml
attrs:
  causal: {choice: [false, true]}
impl:
  numpy: layers_np.attention(q, k, v, np.tri(t, u, dtype=bool) | (not causal))
  jax: jax.default_matmul_precision("highest")(jax.nn.dot_product_attention)(q, k, v, is_causal=causal)
