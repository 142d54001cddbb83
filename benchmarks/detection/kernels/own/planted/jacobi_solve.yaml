# Stops after twelve Jacobi iterations, converged or not.
op: planted_jacobi_solve
dtypes: [float64]
inputs:
  a:
    shape: "n n"
    min: -1
    max: 1
    prepare: a + (n + 1) * np.eye(n)
  b: {shape: "n", min: -10, max: 10}
dims:
  n: {min: 1, max: 24}
impl:
  numpy: np.linalg.solve(a, b)
  jax: "lax.fori_loop(0, 12, lambda i, x: x + (b - a @ x) / jnp.diagonal(a), jnp.zeros_like(b))"
