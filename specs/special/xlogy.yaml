op: xlogy
aliases: [Xlogy]
extends: _of_one_real.yaml
inputs:
  x: {shape: "#*s"}
  y: {shape: "#*s", breakpoints: [0, 1]}
impl:
  numpy: scipy.special.xlogy(x, y)
  jax: jax.scipy.special.xlogy(x, y)
  mpmath: x * mpmath.log(y) if x else 0
