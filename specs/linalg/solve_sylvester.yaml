# The method eigen inverts the eigenvectors, so it is given matrices whose eigenvectors are orthogonal.
op: solve_sylvester
extends: _matrix.yaml
dtypes: [float32, float64]
inputs:
  a: {shape: n n, min: -1, max: 1, prepare: (a if method == "schur" else matrices.hermitian(a)) / n + 2 * np.eye(n)}
  b: {shape: k k, min: -1, max: 1, prepare: (b if method == "schur" else matrices.hermitian(b)) / k + 2 * np.eye(k)}
  c: {shape: "n k", min: -1e6, max: 1e6}
dims:
  n: {min: 1, max: 5}
  k: {min: 1, max: 5}
attrs:
  method: {choice: [schur, eigen]}
impl:
  numpy: np.linalg.solve(np.kron(a, np.eye(k)) + np.kron(np.eye(n), b.T), c.reshape(-1)).reshape(n, k)
  jax: jax.scipy.linalg.solve_sylvester(a, b, c, method=method)
