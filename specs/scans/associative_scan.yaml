# A linear recurrence, whose steps don't commute.
op: associative_scan
imports: [scanning]
dtypes: [floats, complex, ints]
inputs:
  # Any grouping of the steps is right, so none may leave the range.
  a: {shape: "n *s", min: "-9 if dtype.kind in 'iu' else 0.8", max: 1}
  b: {shape: "n *s", min: -1000, max: 1000}
dims:
  n: {max: 20}
  s: {rank: [0, 2], max: 130}
attrs:
  reverse: {choice: [false, true]}
impl:
  numpy: scanning.recurrence(a, b, reverse)
  jax: "lax.associative_scan(lambda p, q: (p[0] * q[0], q[0] * p[1] + q[1]), (a, b), reverse)[1]"
examples:
  - inputs: {a: [1, 0.5, -1], b: [2, 3, 1]}
    expected: [2, 4, -3]
