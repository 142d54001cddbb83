op: average
extends: _sample.yaml
inputs:
  weights: {shape: "*s", min: 0, max: 1000}
impl:
  numpy: summaries.weighted_mean(x, weights, axis)
  jax: jnp.average(x, axis, weights)
