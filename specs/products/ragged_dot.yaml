# Each run of rows has its own matrix.
op: ragged_dot
aliases: [grouped_matmul]
dtypes: [floats]
inputs:
  a: {shape: m k, finite: true}  # a kernel may mask the other groups' rows by multiplying
  b: {shape: g k n, finite: true}
  sizes: {shape: g, dtype: int32, min: 0, max: m, prepare: "np.diff(np.sort(sizes)[1:], prepend=0, append=m)"}
dims:
  g: {min: 1, max: 5}
impl:
  numpy: np.concatenate([rows @ b[group] for group, rows in enumerate(np.split(a, np.cumsum(sizes)[:-1]))])
  jax: lax.ragged_dot(a, b, sizes, precision="highest")
