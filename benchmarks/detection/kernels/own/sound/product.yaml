# Relative errors add up over the factors, which are taken in reverse.
op: sound_product
dtypes: [float64]
inputs:
  x: {shape: "*batch n", min: 0.5, max: 2}
dims:
  n: {min: 0, max: 120}
impl:
  numpy: x.prod(-1)
  jax: x[..., ::-1].prod(-1)
