op: wofz
aliases: [faddeeva]
extends: ../_library_function.yaml
imports: [precise]
dtypes: [complex]
impl:
  numpy: scipy.special.wofz(x)
  jax: jax.scipy.special.wofz(x)
  mpmath: precise.erfcx(-1j * x)
