op: isreal
extends: _array.yaml
dtypes: [float32, complex64]
impl:
  numpy: np.isreal(x)
  jax: jnp.isreal(x)
output:
  dtype: bool
