op: space_to_batch
aliases: [SpaceToBatch, SpaceToBatchND]
imports: [blocks_np, blocks_jax]
extends: _move.yaml
inputs:
  x: {shape: "n *s *rest"}
dims:
  s: {rank: [1, 3]}
  rest: {rank: [0, 2]}
attrs:
  block: {int: [1, 3], per: s}
  lo: {int: [0, 2], per: s}  # the high side is padded up to a whole block
impl:
  numpy: blocks_np.space_to_batch(x, block, lo)
  jax: blocks_jax.space_to_batch(x, block, lo)
examples:
  - inputs: {x: [[[1, 2], [3, 4]]]}
    dims: {s: [2, 2]}
    attrs: {block: [2, 2]}
    expected: [[[1]], [[2]], [[3]], [[4]]]
  - inputs: {x: [[1, 2]]}
    attrs: {block: [2], lo: [1]}
    expected: [[0, 2], [1, 0]]
