op: sparse_sigmoid
extends: _activation.yaml
impl:
  numpy: np.clip(x + 1, 0, 2) / 2
  jax: jax.nn.sparse_sigmoid(x)
