op: norm_logpdf
dtypes: [floats]
inputs:
  x: {shape: "#*s"}
  loc: {shape: "#*s", finite: true}
  scale: {shape: "#*s", min: 0.01, max: 100}
impl:
  numpy: -((x - loc) ** 2 / scale**2 + np.log(2 * np.pi * scale**2)) / 2
  jax: jax.scipy.stats.norm.logpdf(x, loc, scale)
