op: companion
extends: _from_a_vector.yaml
dtypes: [float32, float64]
inputs:
  x: {shape: n, finite: true, prepare: "np.append(1 + np.abs(x[0]) / 2, x[1:])"}  # the leading coefficient is not zero
impl:
  numpy: np.concatenate([-x[None, 1:] / x[0], np.eye(n - 2, n - 1)])
  jax: jax.scipy.linalg.companion(x)
tolerance: auto
