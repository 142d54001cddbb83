# A 16-bit index wraps in arrays of more than 65,536 elements.
op: planted_short_index
dtypes: [float32]
inputs:
  x: {shape: "n", min: -100, max: 100}
dims:
  n: {min: 1}
impl:
  numpy: x[::-1]
  jax: x[(n - 1 - jnp.arange(n)).astype('uint16').astype('int32')]
