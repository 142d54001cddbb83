op: pow
aliases: [Pow]
extends: ../_library_function.yaml
dtypes: [floats, complex, ints]
inputs:
  x: {shape: "#*s", breakpoints: [-1, 0, 1]}
  y: {shape: "#*s"}
impl:
  numpy: np.power(x, np.maximum(y, 0) if dtype.kind == "i" else y)
  jax: jnp.power(x, y)
  mpmath: mpmath.power(x, y)
output:
  undefined: dtype.kind == "i" and y < 0
examples:
  - inputs: {x: [2, -2, 4, 0], y: [3, 3, -0.5, 0]}
    expected: [8, -8, 0.5, 1]
