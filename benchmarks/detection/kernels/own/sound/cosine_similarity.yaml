# Normalises before the dot product, which cancels for nearly orthogonal rows.
op: sound_cosine_similarity
dtypes: [bfloat16]
inputs:
  x: {shape: "*batch n", min: -100, max: 100}
  y: {shape: "*batch n", min: -100, max: 100}
dims:
  n: {min: 1}
impl:
  numpy: (x * y).sum(-1) / np.sqrt(((x * x).sum(-1) + 1e-6) * ((y * y).sum(-1) + 1e-6))
  jax: "(lambda x, y: (x * lax.rsqrt((x * x).sum(-1, keepdims=True) + 1e-6) * (y * lax.rsqrt((y * y).sum(-1, keepdims=True) + 1e-6))).sum(-1))(x.astype('float32'), y.astype('float32')).astype(dtype)"
