op: iscomplex
extends: _array.yaml
dtypes: [float32, complex64]
impl:
  numpy: np.iscomplex(x)
  jax: jnp.iscomplex(x)
output:
  dtype: bool
