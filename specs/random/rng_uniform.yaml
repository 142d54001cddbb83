# It has no seed. The values must lie in [0, top), with a mean within 8 standard deviations of the middle.
op: rng_uniform
imports: [generators]
dtypes: [float32, float64, int32, uint32]
inputs:
  top: {shape: "", min: 2, max: 1000}
impl:
  numpy: np.ones(3, bool)
  jax: generators.looks_uniform(top, 4096)
output:
  dtype: bool
tolerance: exact
