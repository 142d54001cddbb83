op: interp_with_ends
extends: _interpolated.yaml
dtypes: [float32, float64]
impl:
  numpy: np.where(x < xp[0], -2.5, np.where(x > xp[-1], 7, ranking.interp(x, xp, fp)))
  jax: jnp.interp(x, xp, fp, left=-2.5, right=7)
