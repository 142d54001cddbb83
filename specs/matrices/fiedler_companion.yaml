op: fiedler_companion
extends: _from_a_vector.yaml
dtypes: [float32, float64]
inputs:
  x: {shape: n, finite: true, prepare: "np.append(1 + np.abs(x[0]) / 2, x[1:])"}  # the leading coefficient is not zero
dims:
  n: {min: 2, max: 17}
impl:
  numpy: scipy.linalg.fiedler_companion(x)
  jax: jax.scipy.linalg.fiedler_companion(x)
tolerance: auto
