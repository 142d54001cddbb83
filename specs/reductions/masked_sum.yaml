op: masked_sum
extends: _arithmetic.yaml
dtypes: [floats, complex, ints]
inputs:
  mask: {shape: "#*s", dtype: bool}
impl:
  numpy: np.sum(np.where(mask, x, 0), reducing.axes(over), x.dtype)
  jax: jnp.sum(x, reducing.axes(over), where=mask, promote_integers=False)
