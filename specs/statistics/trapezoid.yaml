op: trapezoid
extends: _differences.yaml
dtypes: [float32, float64]
inputs:
  t: {shape: "n", finite: true}
impl:
  numpy: (np.diff(t) * (x[1:] + x[:-1])).sum() / 2
  jax: jnp.trapezoid(x, t)
