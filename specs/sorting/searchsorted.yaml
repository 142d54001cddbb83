op: searchsorted
aliases: [SearchSorted]
imports: [ranking]
dtypes: [floats, float8, ints]
inputs:
  a: {shape: n, prepare: np.sort(a)}
  v: {shape: "*s", breakpoints: ["a[:20]"]}
dims:
  n: {max: 1100}
  s: {rank: [0, 2], max: 130}
attrs:
  method: {choice: [scan, scan_unrolled, sort, compare_all]}
  side: {choice: [left, right]}
impl:
  numpy: np.searchsorted(ranking.comparable(a), ranking.comparable(v), side)
  jax: jnp.searchsorted(a, v, side, method=method)
tolerance: exact
