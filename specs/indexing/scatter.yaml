op: scatter
aliases: [TensorScatterUpdate]
extends: _scatter.yaml
dtypes: [floats, float8, complex, ints, bool]
impl:
  numpy: indexing.scatter(None, x, i, updates, len(pre), mode)
  jax: x.at[(slice(None),) * len(pre) + (i,)].set(updates, mode=mode)
output:
  # JAX leaves open which of several updates to one element wins.
  undefined: indexing.scatter(np.add, np.zeros(x.shape), i, np.ones(updates.shape), len(pre), mode) > 1
