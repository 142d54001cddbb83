op: argmax
aliases: [ArgMax]
extends: _arg_extreme.yaml
impl:
  numpy: np.argmax(x, axis)
  jax: lax.argmax(x, axis % x.ndim, index)
examples:
  - inputs: {x: [[1, 3, 3], [1, nan, 5]]}
    attrs: {axis: -1}
    expected: [1, 1]
