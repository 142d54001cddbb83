op: scatter_max
aliases: [TensorScatterMax]
extends: _scatter.yaml
dtypes: [floats, float8, ints, bool]
impl:
  numpy: indexing.scatter(np.maximum, x, i, updates, len(pre), mode)
  jax: x.at[(slice(None),) * len(pre) + (i,)].max(updates, mode=mode)
