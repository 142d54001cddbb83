op: squared_distance
extends: _arithmetic.yaml
dtypes: [floats, ints]
inputs:
  y: {shape: "#*s"}
impl:
  numpy: np.sum((x - y) ** 2, reducing.axes(over), x.dtype)
  jax: jnp.sum((x - y) ** 2, reducing.axes(over), promote_integers=False)
