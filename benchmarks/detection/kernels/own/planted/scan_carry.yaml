# Each block of 64 adds the total of the previous block only, not of all earlier ones.
op: planted_scan_carry
dtypes: [float32]
inputs:
  x: {shape: "n", min: -100, max: 100}
dims:
  n: {min: 1}
impl:
  numpy: np.cumsum(x)
  jax: "(lambda c: (c + jnp.pad(c[:-1, -1], (1, 0))[:, None]).ravel()[:n])(jnp.cumsum(jnp.pad(x, (0, -n % 64)).reshape(-1, 64), axis=1))"
