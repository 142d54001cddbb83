# Twenty Newton steps against the closed form.
op: sound_newton_root
dtypes: [float32]
inputs:
  x: {min: 0.001, max: 1000}
impl:
  numpy: np.sqrt(x)
  jax: "lax.fori_loop(0, 20, lambda i, r: 0.5 * (r + x / r), jnp.ones_like(x))"
