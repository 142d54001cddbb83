op: scatter_add
aliases: [TensorScatterAdd]
extends: _scatter.yaml
impl:
  numpy: indexing.scatter(np.add, x, i, updates, len(pre), mode)
  jax: x.at[(slice(None),) * len(pre) + (i,)].add(updates, mode=mode)
output: {accumulator: dtype}
tolerance: auto
examples:
  - inputs: {x: [1, 2, 3], i: [0, -1, 0, 3], updates: [10, 20, 30, 40]}
    expected: [41, 2, 23]
