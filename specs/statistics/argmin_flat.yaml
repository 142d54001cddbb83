op: argmin_flat
extends: _sample.yaml
dtypes: [float32, int32, bool]
attrs:
  keepdims: {choice: [false, true]}
impl:
  numpy: np.argmin(x, keepdims=keepdims)
  jax: jnp.argmin(x, keepdims=keepdims)
tolerance: exact
