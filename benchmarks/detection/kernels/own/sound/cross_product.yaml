# For parallel vectors the exact result is zero, and an FMA leaves the rounding error of one product.
op: sound_cross_product
dtypes: [float32]
inputs:
  x: {shape: "*batch 3", min: -1000, max: 1000}
  y: {shape: "*batch 3", min: -1000, max: 1000}
impl:
  numpy: np.cross(x, y)
  jax: jnp.roll(x * jnp.roll(y, -1, -1) - jnp.roll(x, -1, -1) * y, -1, -1)
