# Adds epsilon after the square root, which shows only on small rows.
op: planted_rms_norm_epsilon
dtypes: [bfloat16]
inputs:
  x: {shape: "*batch n", min: -100, max: 100}
dims:
  n: {min: 1}
impl:
  numpy: x / np.sqrt((x * x).mean(-1, keepdims=True) + 1e-6)
  jax: "(lambda x: x / (jnp.sqrt((x * x).mean(-1, keepdims=True)) + 1e-6))(x.astype('float32')).astype(dtype)"
