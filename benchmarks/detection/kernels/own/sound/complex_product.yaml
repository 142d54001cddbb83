# Either part can cancel while the modulus stays large.
op: sound_complex_product
dtypes: [complex64]
inputs:
  x: {shape: "*s", min: -1000, max: 1000}
  y: {shape: "*s", min: -1000, max: 1000}
impl:
  numpy: x * y
  jax: lax.complex(x.real * y.real - x.imag * y.imag, x.real * y.imag + x.imag * y.real)
