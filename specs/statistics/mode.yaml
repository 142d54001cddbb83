# JAX and SciPy treat NaN differently, as JAX documents.
op: mode
extends: _sample.yaml
dtypes: [float32, int32]
inputs:
  x: {shape: "*s", min: -inf}
dims:
  s: {rank: [1, 2], min: 1, max: 65}
impl:
  numpy: tuple(scipy.stats.mode(x, axis))
  jax: tuple(jax.scipy.stats.mode(x, axis))
output:
  undefined: np.isnan(x).any(axis)
tolerance: exact
skip:
  grad: the commonest value is a tie, where there is no derivative
