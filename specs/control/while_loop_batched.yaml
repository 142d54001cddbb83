# Each element stops after its own number of steps.
op: while_loop_batched
extends: _flow.yaml
dtypes: [ints]
inputs:
  x: {shape: n, min: 0}
  y: {shape: n, min: 0}
dims:
  n: {max: 5000}
impl:
  numpy: loops.euclid(x, y)
  jax: "jax.vmap(lambda a, b: lax.while_loop(lambda s: s[1] != 0, lambda s: (s[1], s[0] % s[1], s[2] + 1), (a, b, 0)))(x, y)[::2]"
