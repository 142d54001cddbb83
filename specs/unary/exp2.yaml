op: exp2
extends: ../_library_function.yaml
inputs:
  x: {breakpoints: [-1022, -126, 16, 128, 1024]}
impl:
  numpy: np.exp(x * np.log(2)) if dtype.kind == "c" else np.exp2(x)
  jax: jnp.exp2(x)
  mpmath: mpmath.exp(x * mpmath.ln2)
