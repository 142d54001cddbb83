op: sph_harm_y
dtypes: [float32, float64]
inputs:
  polar: {shape: k, min: 0, max: 3.14159}
  azimuth: {shape: k, min: 0, max: 6.28318}
dims:
  k: {min: 1, max: 65}
attrs:
  n: {int: [0, 8]}
  m: {int: [-n, n]}
impl:
  numpy: scipy.special.sph_harm_y(n, m, polar, azimuth)
  jax: jax.scipy.special.sph_harm_y(np.full(k, n), np.full(k, m), polar, azimuth, n_max=n)
  mpmath: mpmath.spherharm(n, m, polar, azimuth)
output:
  error: normwise
