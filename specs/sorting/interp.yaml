op: interp
imports: [ranking]
dtypes: [floats]
inputs:
  xp: {shape: n, min: 0, max: 0.5, prepare: xp + np.arange(n) - n // 2}  # increasing, in any precision
  fp: {shape: n, finite: true}
  x: {shape: "*s", min: -n, max: n, breakpoints: [xp]}
dims:
  n: {min: 2, max: 65}
  s: {rank: [0, 2], max: 130}
impl:
  numpy: ranking.interp(x, xp, fp)
  jax: jnp.interp(x, xp, fp)
examples:
  - inputs: {xp: [0, 1, 3], fp: [2, 4, 0], x: [-1, 0.5, 2.5, 3, 4]}
    expected: [2, 3, 1, 0, 0]
