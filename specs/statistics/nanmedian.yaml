op: nanmedian
extends: _ranked.yaml
impl:
  numpy: summaries.quantile(x, 0.5, "midpoint", omits_nan=True)
  jax: jnp.nanmedian(x, -1)
