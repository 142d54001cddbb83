op: argmax_flat
extends: _sample.yaml
dtypes: [float32, int32, bool]
attrs:
  keepdims: {choice: [false, true]}
impl:
  numpy: np.argmax(x, keepdims=keepdims)
  jax: jnp.argmax(x, keepdims=keepdims)
tolerance: exact
