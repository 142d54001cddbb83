op: log2
extends: ../_library_function.yaml
inputs:
  x: {breakpoints: [0, 1]}
impl:
  numpy: np.log2(x)
  jax: jnp.log2(x)
  mpmath: mpmath.log(x) / mpmath.ln2
