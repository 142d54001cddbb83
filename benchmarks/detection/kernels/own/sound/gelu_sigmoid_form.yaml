# The tanh form of GELU written with a sigmoid, which keeps the tail that the reference formula cancels away.
op: sound_gelu_sigmoid_form
dtypes: [float16]
inputs:
  x: {min: -8, max: 8}
impl:
  numpy: 0.5 * x * (1 + np.tanh(0.7978845608028654 * (x + 0.044715 * x ** 3)))
  jax: "(lambda x: x * jax.nn.sigmoid(1.5957691216057308 * x * (1 + 0.044715 * x * x)))(x.astype('float32')).astype(dtype)"
