op: conv
aliases: [Conv]
extends: _padded.yaml
dtypes: [floats, float8, complex, ints]
impl:
  numpy: convolving.conv(x, w, stride, padding, dilation=dilation)
  jax: lax.conv_general_dilated(x, w, stride, padding, rhs_dilation=dilation, precision="highest")
examples:
  - inputs: {x: [[[1, 2, 3, 4]]], w: [[[1, 10]]]}
    expected: [[[21, 32, 43, 4]]]
