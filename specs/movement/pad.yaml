op: pad
aliases: [Pad, PadV2]
extends: _move.yaml
imports: [blocks_np]
inputs:
  value: {shape: ""}
dims:
  s: {rank: [0, 5]}
attrs:
  lo: {int: ["-np.minimum(np.array(s) // 2, 3)", 3], per: s}
  hi: {int: ["-np.minimum((np.array(s) + 1) // 2, 3)", 3], per: s}
  interior: {choice: [0, 0, 1, 2], per: s}
impl:
  numpy: blocks_np.pad(x, value, lo, hi, interior)
  jax: lax.pad(x, value, list(zip(lo, hi, interior)))
examples:
  - inputs: {x: [1, 2, 3], value: 9}
    attrs: {lo: [-1], hi: [2], interior: [1]}
    expected: [9, 2, 9, 3, 9, 9]
