# The back substitution uses the transpose without the conjugate.
op: planted_hermitian_solve
dtypes: [complex128]
inputs:
  a:
    shape: "n n"
    min: -1
    max: 1
    prepare: a @ a.conj().T + n * np.eye(n)
  b: {shape: "n", min: -10, max: 10}
dims:
  n: {min: 1, max: 16}
impl:
  numpy: np.linalg.solve(a, b)
  jax: "(lambda low: jax.scipy.linalg.solve_triangular(low.T, jax.scipy.linalg.solve_triangular(low, b, lower=True)))(jnp.linalg.cholesky(a))"
