op: cov
extends: _observed.yaml
dtypes: [float32, float64, complex64]
attrs:
  ddof: {choice: [1, 0]}
impl:
  numpy: summaries.covariance(x, ddof)
  jax: jnp.cov(x, ddof=ddof)
