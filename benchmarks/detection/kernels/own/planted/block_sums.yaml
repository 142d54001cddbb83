# The partial sum of each block of 256 is stored in float32; shorter inputs take another path.
op: planted_block_sums
dtypes: [float64]
inputs:
  x: {shape: "n", min: -1000, max: 1000}
impl:
  numpy: x.sum()
  jax: x.sum() if n <= 256 else lax.reduce_precision(jnp.pad(x, (0, -n % 256)).reshape(-1, 256).sum(-1), 8, 23).sum()
