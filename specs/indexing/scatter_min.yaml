op: scatter_min
aliases: [TensorScatterMin]
extends: _scatter.yaml
dtypes: [floats, float8, ints, bool]
impl:
  numpy: indexing.scatter(np.minimum, x, i, updates, len(pre), mode)
  jax: x.at[(slice(None),) * len(pre) + (i,)].min(updates, mode=mode)
