op: random_exponential
extends: _sampled.yaml
dtypes: [floats]
impl:
  numpy: -np.log1p(-threefry.uniform(key, (rows, columns), dtype))
  jax: jax.random.exponential(keys.wrap(key), (rows, columns), dtype)
tolerance: {floats: {ulp: 16}, float16: {ulp: 4}, bfloat16: {ulp: 4}}  # a library function of exact values
