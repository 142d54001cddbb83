op: corrcoef
extends: _observed.yaml
impl:
  numpy: summaries.correlation(x)
  jax: jnp.corrcoef(x)
