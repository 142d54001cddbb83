op: xlog1py
aliases: [Xlog1py]
extends: _of_one_real.yaml
inputs:
  x: {shape: "#*s"}
  y: {shape: "#*s", breakpoints: [-1, 0]}
impl:
  numpy: scipy.special.xlog1py(x, y)
  jax: jax.scipy.special.xlog1py(x, y)
  mpmath: x * mpmath.log1p(y) if x else 0
