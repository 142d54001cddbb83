op: histogram
extends: _binned.yaml
attrs:
  density: {choice: [false, true]}
impl:
  numpy: summaries.counts([x], [edges], weights, density=density)
  jax: jnp.histogram(x, edges, weights=weights, density=density)[0]
