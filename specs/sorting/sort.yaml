op: sort
aliases: [Sort]
extends: _along_axis.yaml
attrs:
  descending: {choice: [false, true]}
  stable: {choice: [true, false]}
impl:
  numpy: ranking.sort(x, axis, descending)
  jax: jnp.sort(x, axis, stable=stable, descending=descending)
examples:
  - inputs: {x: [nan, 2, -inf, 1]}
    expected: [-inf, 1, 2, nan]
