op: multigammaln
extends: _with_parameters.yaml
inputs:
  x: {shape: "*s", min: (d - 1) / 2}
attrs:
  d: {int: [1, 6]}
impl:
  numpy: d * (d - 1) / 4 * np.log(np.pi) + sum(scipy.special.gammaln(x - j / 2) for j in range(d))
  jax: jax.scipy.special.multigammaln(x, d)
  mpmath: d * (d - 1) * mpmath.log(mpmath.pi) / 4 + sum(mpmath.loggamma(x - j / 2) for j in range(d))
