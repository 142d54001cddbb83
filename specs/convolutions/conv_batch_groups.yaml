op: conv_batch_groups
extends: _padded.yaml
inputs:
  x: {shape: "g*n ci *s"}
  w: {shape: "g*co ci *k", finite: true}
dims:
  co: {min: 1, max: 17}
attrs:
  g: {int: [2, 3]}
impl:
  numpy: np.concatenate([convolving.conv(*group, stride, padding, (), dilation) for group in zip(np.split(x, g), np.split(w, g))], 1)
  jax: lax.conv_general_dilated(x, w, stride, padding, None, dilation, batch_group_count=g, precision="highest")
