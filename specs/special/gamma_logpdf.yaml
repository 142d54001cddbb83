op: gamma_logpdf
dtypes: [floats]
inputs:
  x: {shape: "#*s", min: 0, finite: true}
  a: {shape: "#*s", min: 0.01, max: 100}
impl:
  numpy: scipy.special.xlogy(a - 1, x) - x - scipy.special.gammaln(a)
  jax: jax.scipy.stats.gamma.logpdf(x, a)
