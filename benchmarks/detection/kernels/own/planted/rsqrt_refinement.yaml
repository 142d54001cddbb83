# Refines an 8-bit estimate with two Newton steps, where float64 needs three.
op: planted_rsqrt_refinement
dtypes: [float64]
inputs:
  x: {min: 0.001, max: 1000}
impl:
  numpy: 1 / np.sqrt(x)
  jax: "lax.fori_loop(0, 2, lambda i, r: r * (1.5 - 0.5 * x * r * r), lax.reduce_precision(lax.rsqrt(x), 11, 7))"
