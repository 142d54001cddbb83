op: interp_periodic
extends: _interpolated.yaml
dtypes: [float32, float64]
impl:
  numpy: ranking.interp((x - xp[0]) % (n + 1) + xp[0], np.append(xp, xp[0] + n + 1), np.append(fp, fp[0]))
  jax: jnp.interp(x, xp, fp, period=n + 1)
