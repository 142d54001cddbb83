# After a step of half a period, either way round is as short.
op: unwrap
dtypes: [float32, float64]
inputs:
  x: {shape: "n", min: -100, max: 100}
dims:
  n: {min: 1, max: 300}
attrs:
  period: {choice: [6.283185307179586, 4.25]}
impl:
  numpy: >-
    x + np.pad(np.where(np.abs(d := np.diff(x)) < period / 2, 0, (d + period / 2) % period - period / 2 - d), (1,
    0)).cumsum()
  jax: jnp.unwrap(x, period=period)
output:
  undefined: np.pad(np.abs(np.diff(x) / period % 1 - 0.5) < 1e-4, (1, 0)).cumsum() > 0
