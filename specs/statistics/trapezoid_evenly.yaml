op: trapezoid_evenly
extends: _differences.yaml
dtypes: [float32, float64]
attrs:
  step: {choice: [1.0, 0.1]}
impl:
  numpy: (step * (x[1:] + x[:-1])).sum() / 2
  jax: jax.scipy.integrate.trapezoid(x, dx=step)
