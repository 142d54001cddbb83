op: causal_attention
extends: self_attention.yaml
impl:
  numpy: layers_np.attention(q, k, v, kernels_np.seen(q.shape[1], causal=True))
  jax: jax.default_matmul_precision("highest")(jax.nn.dot_product_attention)(q, k, v, is_causal=True)
