op: sparse_plus
extends: _activation.yaml
impl:
  numpy: np.where(x <= -1, 0, np.where(x >= 1, x, (x + 1) ** 2 / 4))
  jax: jax.nn.sparse_plus(x)
