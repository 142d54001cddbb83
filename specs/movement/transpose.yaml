op: transpose
aliases: [Transpose]
extends: _permuted.yaml
impl:
  numpy: np.transpose(x, np.argsort(keys, kind="stable"))
  jax: lax.transpose(x, np.argsort(keys, kind="stable"))
