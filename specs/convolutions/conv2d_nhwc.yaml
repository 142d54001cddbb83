op: conv2d_nhwc
aliases: [Conv2D]
extends: _channels_last.yaml
impl:
  numpy: np.moveaxis(convolving.conv(np.moveaxis(x, 3, 1), w.transpose(3, 2, 0, 1), stride, padding, (), dilation), 1, 3)
  jax: lax.conv_general_dilated(x, w, stride, padding, None, dilation, ("NHWC", "HWIO", "NHWC"), precision="highest")
