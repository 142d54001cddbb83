# The squared modulus overflows above 1.8e19, so the result becomes zero.
op: planted_complex_reciprocal
dtypes: [complex64]
inputs:
  x: {min: 1, max: 1.0e+30}
impl:
  numpy: 1 / x
  jax: "(lambda r: lax.complex(x.real / r, -x.imag / r))(x.real * x.real + x.imag * x.imag)"
