op: nanquantile
extends: _ranked.yaml
attrs:
  q: {choice: [0.5, 0.25, 0.0, 1.0, 0.875]}  # their multiples are exact, so the place in the order is beyond doubt
  method: {choice: [linear, lower, linear, higher, midpoint, nearest]}
impl:
  numpy: summaries.quantile(x, q, method, omits_nan=True)
  jax: jnp.nanquantile(x, q, -1, method=method)
output:
  undefined: (method == "nearest") & (q * ((~np.isnan(x)).sum(-1) - 1) % 1 == 0.5)  # either neighbour is as near
