op: histogramdd
extends: _binned.yaml
inputs:
  y: {shape: n, breakpoints: [edges]}
impl:
  numpy: summaries.counts([x, y, x], [edges] * 3, weights)
  jax: jnp.histogramdd(jnp.stack([x, y, x], 1), [edges] * 3, weights=weights)[0]
