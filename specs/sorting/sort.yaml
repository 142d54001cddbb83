op: sort
aliases: [Sort]
extends: _along_axis.yaml
attrs:
  descending: {choice: [false, true]}
  stable: {choice: [true, false]}
impl:
  numpy: ranking.sort(x, axis, descending)
  jax: jnp.sort(x, axis, stable=stable, descending=descending)
output:
  undefined: ranking.has_an_open_order(x, axis, dtype)
examples:
  - inputs: {x: [nan, 2, -inf, 1]}
    expected: [-inf, 1, 2, nan]
