op: betaln
extends: beta.yaml
impl:
  numpy: scipy.special.betaln(a, b)
  jax: jax.scipy.special.betaln(a, b)
  mpmath: mpmath.log(abs(precise.beta(a, b)))
output:
  undefined: null  # the logarithm of a magnitude has no sign to leave open
