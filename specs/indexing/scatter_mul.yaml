op: scatter_mul
extends: _scatter.yaml
impl:
  numpy: indexing.scatter(np.multiply, x, i, updates, len(pre), mode)
  jax: x.at[(slice(None),) * len(pre) + (i,)].multiply(updates, mode=mode)
output: {accumulator: dtype}
tolerance: auto
