op: argsort
extends: _along_axis.yaml
attrs:
  descending: {choice: [false, true]}
impl:
  numpy: ranking.argsort([x], axis, descending)
  jax: jnp.argsort(x, axis, descending=descending)
output:
  undefined: ranking.has_an_open_order(x, axis, dtype)
examples:
  - inputs: {x: [1, 2, 1, 2]}
    attrs: {descending: true}
    expected: [1, 3, 0, 2]
