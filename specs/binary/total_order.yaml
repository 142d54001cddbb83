# IEEE 754's order, which sorting uses: -NaN < -inf < -0 < 0 < inf < NaN.
op: total_order
imports: [ordering]
dtypes: [floats, float8]
inputs:
  x: {}
  y: {}
impl:
  numpy: (ordering.rank(x) < ordering.rank(y), ordering.rank(x) <= ordering.rank(y), ordering.rank(x) == ordering.rank(y))
  jax: (lax.lt_to_p.bind(x, y), lax.le_to_p.bind(x, y), lax.eq_to_p.bind(x, y))
output:
  dtype: [bool, bool, bool]
  undefined: np.isnan(x) & np.isnan(y)  # the order of payloads is left to the implementation
tolerance: exact
skip:
  fuzz: a compiler may give a computed zero either sign
examples:
  - inputs: {x: [-0.0, inf, 1], y: [0, nan, 1]}
    expected: [[true, true, false], [true, true, true], [false, false, true]]
