op: resize_linear
aliases: [ResizeBilinear]
extends: _resize.yaml
attrs:
  antialias: {choice: [false, true]}
impl:
  numpy: layers_np.resize_linear(x, shape, antialias)
  jax: jax.image.resize(x, shape, "linear", antialias)
examples:
  - inputs: {x: [0, 8]}
    attrs: {shape: [4]}
    expected: [0, 2, 6, 8]
