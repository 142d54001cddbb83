op: reverse
aliases: [Reverse, ReverseV2]
extends: _move.yaml
attrs:
  flip: {choice: [true, true, false], per: s}
impl:
  numpy: x[tuple(slice(None, None, -1 if flipped else 1) for flipped in flip)]
  jax: lax.rev(x, [axis for axis in range(len(s)) if flip[axis]])
examples:
  - inputs: {x: [[1, 2, 3], [4, 5, 6]]}
    attrs: {flip: [false, true]}
    expected: [[3, 2, 1], [6, 5, 4]]
