# The textbook formula against Smith's, on a domain where it cannot overflow.
op: sound_complex_quotient
dtypes: [complex128]
inputs:
  x: {shape: "*s", min: -1000, max: 1000}
  y: {shape: "*s", min: 0.01, max: 100}
impl:
  numpy: x / y
  jax: "(lambda p, r: lax.complex(p.real / r, p.imag / r))(x * y.conj(), y.real * y.real + y.imag * y.imag)"
