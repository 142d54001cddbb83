op: eigh_tridiagonal
extends: _matrix.yaml
dtypes: [float32, float64]
inputs:
  d: {shape: "n", min: -1e6, max: 1e6}
  e: {shape: "n-1", min: -1e6, max: 1e6}
dims:
  n: {min: 1, max: 33}
impl:
  numpy: np.linalg.eigvalsh(np.diag(d) + np.diag(e, -1))[None]
  jax: jax.scipy.linalg.eigh_tridiagonal(d, e, eigvals_only=True)[None]
