op: sort_complex
imports: [ranking]
dtypes: [complex]
inputs:
  x: {shape: "n", min: -inf, max: inf}
dims:
  n: {max: 300}
impl:
  numpy: np.sort(x)
  jax: jnp.sort_complex(x)
output:
  undefined: ranking.has_an_open_order(x, -1, dtype)
tolerance: exact
