op: conv_feature_groups
extends: _padded.yaml
inputs:
  x: {shape: "n g*ci *s"}
  w: {shape: "g*co ci *k", finite: true}
dims:
  ci: {min: 1, max: 17}
  co: {min: 1, max: 17}
attrs:
  g: {int: [2, 4]}
impl:
  numpy: convolving.conv(x, w, stride, padding, dilation=dilation)
  jax: lax.conv_general_dilated(x, w, stride, padding, None, dilation, feature_group_count=g, precision="highest")
