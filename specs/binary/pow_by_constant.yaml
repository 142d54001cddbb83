# Compilers turn these into roots, products and reciprocals, which differ from pow at -0 and -inf.
op: pow_by_constant
extends: ../_library_function.yaml
dtypes: [floats]
inputs:
  x: {breakpoints: [-1, 0, 1]}
attrs:
  y: {choice: [0.5, -0.5, 2.0, -1.0, 3.0, 1.0, 0.0, 1.5, -2.0]}
impl:
  numpy: np.power(x, np.full_like(x, y))
  jax: lax.pow(x, np.array(y, dtype))
  mpmath: mpmath.power(x, y)
