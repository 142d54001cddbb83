# Integers have no negative powers.
op: integer_pow
imports: [powers]
dtypes: [floats, complex, ints]
inputs:
  x: {breakpoints: [-1, 0, 1]}
attrs:
  n: {choice: [2, 3, -1, 0, 1, -2, 6, 13]}
impl:
  numpy: powers.by_squaring(x, abs(n) if dtype.kind in "iu" else n)
  jax: lax.integer_pow(x, abs(n) if dtype.kind in "iu" else n)
