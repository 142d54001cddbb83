op: round_away
aliases: [RoundAway]
dtypes: [floats]
inputs:
  x: {}
impl:
  numpy: np.where(np.abs(np.modf(x)[0]) == 0.5, np.trunc(x) + np.sign(x), np.rint(x))
  jax: lax.round(x, lax.RoundingMethod.AWAY_FROM_ZERO)
tolerance: exact
examples:
  - inputs: {x: [-1.5, -0.5, 0.5, 2.5, 3.5]}
    expected: [-2, -1, 1, 3, 4]
