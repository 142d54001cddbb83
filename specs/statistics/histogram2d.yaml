op: histogram2d
extends: _binned.yaml
inputs:
  y: {shape: n, breakpoints: [edges]}
impl:
  numpy: summaries.counts([x, y], [edges, edges], weights)
  jax: jnp.histogram2d(x, y, [edges, edges], weights=weights)[0]
