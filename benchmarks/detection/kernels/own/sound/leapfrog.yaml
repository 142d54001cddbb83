# Rounding errors build up over 200 steps of an oscillator, and the result can land near zero.
op: sound_leapfrog
dtypes: [float64]
inputs:
  p: {shape: "n", min: -10, max: 10}
  v: {shape: "n", min: -10, max: 10}
dims:
  n: {max: 8}
impl:
  numpy: "(lambda step: step(step, p, v, 200))(lambda step, p, v, k: p if k == 0 else (lambda r: step(step, r, v - 0.125 * r, k - 1))(p + 0.125 * v))"
  jax: "lax.fori_loop(0, 200, lambda i, s: (lambda r: (r, s[1] - 0.125 * r))(s[0] + 0.125 * s[1]), (p, v))[0]"
