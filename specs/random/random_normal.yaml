# The uniform values are stretched over (-1, 1), from the float next to -1.
op: random_normal
extends: _sampled.yaml
dtypes: [float32, float64]
impl:
  numpy: np.sqrt(2) * scipy.special.erfinv(2 * threefry.uniform(key, (rows, columns), dtype) - 1 + np.finfo(dtype).epsneg)
  jax: jax.random.normal(keys.wrap(key), (rows, columns), dtype)
tolerance: {ulp: 16}  # a library function of exact values
