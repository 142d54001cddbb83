op: scatter_sub
aliases: [TensorScatterSub]
extends: _scatter.yaml
impl:
  numpy: indexing.scatter(np.add, x, i, -updates, len(pre), mode)
  jax: x.at[(slice(None),) * len(pre) + (i,)].subtract(updates, mode=mode)
output: {accumulator: dtype}
tolerance: auto
