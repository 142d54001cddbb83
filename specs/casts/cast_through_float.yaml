# XLA may keep excess precision, so the barrier is what makes the rounding of the first cast binding.
op: cast_through_float
dtypes: [float32, float64]
inputs:
  x: {}
attrs:
  via: {dtype: [bfloat16, float16, float8]}
imports: [formats]
skip:
  grad: JAX takes the derivative of a rounding to be 1
impl:
  numpy: formats.rounded(x, via).astype(dtype)
  jax: lax.optimization_barrier(x.astype(via)).astype(dtype)
output:
  # A value past the range of the new type is left open, as in cast. XLA may flush a subnormal of bfloat16.
  undefined: formats.out_of_range(x, via) | (via.name == "bfloat16") & (x != 0) & (np.abs(x) < 2.0**-126)
tolerance: exact
