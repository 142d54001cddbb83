op: expm
aliases: [MatrixExponential]
extends: _matrix.yaml
inputs:
  a: {shape: n n, min: -4, max: 4}
dims:
  n: {min: 1, max: 9}
impl:
  numpy: scipy.linalg.expm(a)
  jax: jax.scipy.linalg.expm(a)
