imports: [ranking]
inputs:
  xp: {shape: n, min: 0, max: 0.5, prepare: xp + np.arange(n) - n // 2}  # increasing, in any precision
  fp: {shape: n, finite: true}
  x: {shape: k, min: -2 * n, max: 2 * n, breakpoints: [xp]}
dims:
  n: {min: 2, max: 65}
  k: {max: 130}
