op: log10
extends: ../_library_function.yaml
inputs:
  x: {breakpoints: [0, 1]}
impl:
  numpy: np.log10(x)
  jax: jnp.log10(x)
  mpmath: mpmath.log10(x)
