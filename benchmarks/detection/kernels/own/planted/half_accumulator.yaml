# The running sum is kept in float16, and stalls once it dwarfs the terms.
op: planted_half_accumulator
dtypes: [float16]
inputs:
  x: {shape: "n", min: 0, max: 4}
dims:
  n: {min: 1, max: 8192}
impl:
  numpy: x.mean()
  jax: "lax.scan(lambda s, v: (s + v, None), jnp.zeros((), dtype), x)[0] / n"
