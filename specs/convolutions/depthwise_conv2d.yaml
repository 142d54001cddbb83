op: depthwise_conv2d
aliases: [DepthwiseConv2dNative]
extends: _channels_last.yaml
inputs:
  w: {shape: "*k 1 ci*co", finite: true}
dims:
  co: {min: 1, max: 2}
impl:
  numpy: np.moveaxis(convolving.conv(np.moveaxis(x, 3, 1), w.transpose(3, 2, 0, 1), stride, padding, (), dilation), 1, 3)
  jax: lax.conv_general_dilated(x, w, stride, padding, None, dilation, ("NHWC", "HWIO", "NHWC"), ci, precision="highest")
