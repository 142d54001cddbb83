op: resize_nearest
aliases: [ResizeNearestNeighbor]
extends: _resize.yaml
dtypes: [floats, float8, complex, ints, bool]
inputs:
  x: {shape: "*s"}
impl:
  numpy: layers_np.resize_nearest(x, shape)
  jax: jax.image.resize(x, shape, "nearest")
tolerance: exact
