op: ndtri
aliases: [Ndtri]
extends: ../_library_function.yaml
imports: [precise]
dtypes: [float32, float64]
inputs:
  x: {breakpoints: [0, 0.135335, 0.5, 0.864665, 1]}
impl:
  numpy: scipy.special.ndtri(x)
  jax: jax.scipy.special.ndtri(x)
  mpmath: precise.ndtri(x)
