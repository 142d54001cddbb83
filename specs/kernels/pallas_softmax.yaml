op: pallas_softmax
extends: _kernel.yaml
inputs:
  x: {shape: b t n}
dims:
  b: {min: 1, max: 2}
  t: {min: 1, max: 8}
  n: {min: 1, max: 1100}
impl:
  numpy: layers_np.softmax(x, -1)
  jax: kernels_jax.ops("gpu.softmax").softmax(x)
skip: {grad: the kernel has no backward pass}
