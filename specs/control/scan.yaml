op: scan
extends: _flow.yaml
inputs:
  xs: {shape: "n *s"}
dims:
  n: {max: 33}
attrs:
  reverse: {choice: [false, true]}
  unroll: {choice: [1, 2, 5, true]}
impl:
  numpy: loops.scan(x, xs, reverse)
  jax: "lax.scan(lambda total, x: (x - total, total), x, xs, reverse=reverse, unroll=unroll)"
examples:
  - inputs: {x: 1, xs: [10, 100]}
    attrs: {reverse: true}
    expected: [-89, [99, 1]]
