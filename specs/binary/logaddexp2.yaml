op: logaddexp2
extends: logaddexp.yaml
impl:
  numpy: np.maximum(x, y) + np.log1p(np.exp2(-np.abs(np.where(x == y, 0, x - y)))) / np.log(2)
  jax: jnp.logaddexp2(x, y)
