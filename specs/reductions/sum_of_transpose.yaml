# Compilers fold the transpose into the reduction.
op: sum_of_transpose
extends: _arithmetic.yaml
dtypes: [floats, ints]
attrs:
  keys: {int: [0, 99], per: s}  # their order is the permutation
impl:
  numpy: np.sum(np.transpose(x, np.argsort(keys, kind="stable")), reducing.axes(over), x.dtype)
  jax: jnp.sum(jnp.transpose(x, np.argsort(keys, kind="stable")), reducing.axes(over), promote_integers=False)
