op: reshape_with_dimensions
extends: _permuted.yaml
impl:
  numpy: np.transpose(x, np.argsort(keys, kind="stable")).reshape(s[::-1])
  jax: lax.reshape(x, s[::-1], np.argsort(keys, kind="stable").tolist())
