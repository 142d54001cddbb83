op: conv_transpose
aliases: [Conv2DBackpropInput]
extends: _conv.yaml
inputs:
  w: {shape: "ci co *k", finite: true}
impl:
  numpy: convolving.transposed(x, w, stride)
  jax: >-
    lax.conv_transpose(x, w, stride, [(taps - 1, taps - 1) for taps in k], None,
    lax.ConvDimensionNumbers(*[tuple(range(x.ndim))] * 3), transpose_kernel=True, precision="highest")
examples:
  - inputs: {x: [[[1, 2]]], w: [[[1, 10, 100]]]}
    attrs: {stride: [2]}
    expected: [[[1, 10, 102, 20, 200]]]
