op: one_hot_by_any_integer
dtypes: [ints]
inputs:
  i: {shape: k, breakpoints: [0, n]}
dims:
  n: {}
impl:
  numpy: i[:, None] == np.arange(n)
  jax: jax.nn.one_hot(i, n, dtype=bool)
