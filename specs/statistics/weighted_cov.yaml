op: weighted_cov
extends: _observed.yaml
inputs:
  f: {shape: "n", dtype: int32, min: 1, max: 9}
  w: {shape: "n", min: 0.1, max: 10}
impl:
  numpy: summaries.covariance(x, 1, f, w)
  jax: jnp.cov(x, fweights=f, aweights=w)
