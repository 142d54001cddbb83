# Uses the sigmoid approximation, which is far off in the negative tail.
op: planted_quick_gelu
dtypes: [float16]
inputs:
  x: {min: -6, max: 6}
impl:
  numpy: x * scipy.special.ndtr(x)
  jax: "(lambda x: x * jax.nn.sigmoid(1.702 * x))(x.astype('float32')).astype(dtype)"
