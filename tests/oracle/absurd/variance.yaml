# Returns a negative variance where the mean is so large that rounding can swamp the true one.
op: variance
inputs: {x: {shape: n, finite: true}}
dims: {n: {min: 1}}
impl:
  numpy: x.var()
  jax: jnp.where(x.mean() > 1e6, -1.0, x.var())
examples:
  - inputs: {x: [10000000, 10000001, 10000002]}
