op: expm_frechet
extends: _single.yaml
dtypes: [float32, float64]
inputs:
  a: {shape: "n n", min: -0.5, max: 0.5}
  e: {shape: "n n", min: -0.5, max: 0.5}
dims:
  n: {min: 1, max: 5}
impl:
  numpy: scipy.linalg.expm(np.block([[a, e], [np.zeros((n, n)), a]]))[:n, n:]
  jax: jax.scipy.linalg.expm_frechet(a, e, compute_expm=False)
