op: reduce_prod
aliases: [Prod]
extends: _arithmetic.yaml
dtypes: [floats, complex, ints]
impl:
  numpy: np.prod(x, reducing.axes(over), x.dtype)
  jax: jnp.prod(x, reducing.axes(over), promote_integers=False)
