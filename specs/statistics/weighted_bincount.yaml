op: weighted_bincount
dtypes: [floats]
inputs:
  weights: {shape: "n"}
  i: {shape: "n", dtype: int32, min: 0, max: length + 3}
dims:
  n: {max: 2000}
attrs:
  length: {int: [1, 40]}
impl:
  numpy: np.where(i == np.arange(length)[:, None], weights, 0).sum(1)
  jax: jnp.bincount(i, weights, length=length)
output:
  accumulator: dtype
