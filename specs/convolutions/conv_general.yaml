# Both dilations, with uneven and negative padding.
op: conv_general
extends: _conv.yaml
attrs:
  spread: {choice: [1, 2, 1, 3], per: s}
  dilation: {choice: [1, 2, 1, 3], per: s}
  lo: {int: ["-np.minimum(np.array(s) // 2, 2)", 4], per: s}
  hi: {int: ["-np.minimum(np.array(s) // 2, 2)", 4], per: s}
impl:
  numpy: convolving.conv(x, w, stride, list(zip(lo, hi)), spread, dilation)
  jax: lax.conv_general_dilated(x, w, stride, list(zip(lo, hi)), spread, dilation, precision="highest")
examples:
  - inputs: {x: [[[1, 2, 3]]], w: [[[1, 10]]]}
    attrs: {spread: [2], dilation: [2], lo: [-1], hi: [2]}
    expected: [[[0, 32, 0, 3]]]
