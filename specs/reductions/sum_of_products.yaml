# Compilers turn this into a dot.
op: sum_of_products
extends: _arithmetic.yaml
dtypes: [floats, complex, ints]
inputs:
  y: {shape: "#*s"}
impl:
  numpy: np.sum(x * y, reducing.axes(over), x.dtype)
  jax: jnp.sum(x * y, reducing.axes(over), promote_integers=False)
