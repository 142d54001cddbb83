# Uneven and negative padding on a convolution that is otherwise plain, as those that go to a library are.
op: conv_padded
extends: _conv.yaml
inputs:
  x: {shape: "n *s lanes*ci"}
  w: {shape: "*k lanes*ci co", finite: true}
dims:
  n: {min: 1, max: 3}
  ci: {min: 1, max: 9}
  s: {rank: 2, min: 2, max: 33}
attrs:
  lanes: {choice: [1, 8, 8]}  # seven axes share the elements, which would seldom leave a vector of channels
  stride: {choice: [1, 1, 1, 2], per: s}
  lo: {int: ["-np.minimum(np.array(s) // 2, 3)", 3], per: s}
  hi: {int: ["-np.minimum(np.array(s) // 2, 3)", 3], per: s}
impl:
  numpy: np.moveaxis(convolving.conv(np.moveaxis(x, 3, 1), w.transpose(3, 2, 0, 1), stride, list(zip(lo, hi)), (), (1, 1)), 1, 3)
  jax: lax.conv_general_dilated(x, w, stride, list(zip(lo, hi)), dimension_numbers=("NHWC", "HWIO", "NHWC"), precision="highest")
