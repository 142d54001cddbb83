# LU with pivoting on a diagonally dominant matrix; parts of the solution may cancel.
op: sound_solve
dtypes: [float32]
inputs:
  a:
    shape: "n n"
    min: -1
    max: 1
    prepare: a + (n + 1) * np.eye(n)
  b: {shape: "n k", min: -100, max: 100}
dims:
  n: {min: 1, max: 48}
  k: {min: 1, max: 8}
impl:
  numpy: np.linalg.solve(a, b)
  jax: jnp.linalg.solve(a, b)
