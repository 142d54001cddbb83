op: conv_patches
aliases: [ExtractImagePatches, im2col]
imports: [convolving]
dtypes: [floats, ints]
inputs:
  x: {shape: "n c *s", finite: true}  # JAX documents this as a convolution, which multiplies the neighbours by 0
dims:
  n: {max: 3}
  c: {min: 1, max: 17}
  s: {rank: [1, 2], min: 1, max: 65}
attrs:
  taps: {int: [1, 3], per: s}
  stride: {int: [1, 3], per: s}
  padding: {choice: [SAME, VALID]}
impl:
  numpy: np.concatenate(list(convolving.patches(x, taps, stride, padding, [1, 1], [1] * len(s)).swapaxes(0, 1)), 1)
  jax: lax.conv_general_dilated_patches(x, taps, stride, padding, precision=lax.Precision.HIGHEST)
tolerance: exact
