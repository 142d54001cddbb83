op: while_loop
aliases: [While]
extends: _flow.yaml
dtypes: [floats, ints]
inputs:
  x: {shape: "*s", min: 0, max: 2**40, finite: true}
dims:
  s: {max: 1100}
impl:
  numpy: loops.halvings(x)
  jax: "lax.while_loop(lambda state: (state[0] > 1).any(), lambda state: (state[0] // 2, state[1] + 1), (x, 0))"
tolerance: exact
