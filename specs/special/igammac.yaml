op: igammac
aliases: [gammaincc, Igammac]
extends: igamma.yaml
impl:
  numpy: scipy.special.gammaincc(a, x)
  jax: jax.scipy.special.gammaincc(a, x)
  mpmath: precise.igamma(a, x)[1]
