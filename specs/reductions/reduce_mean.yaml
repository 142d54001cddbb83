op: reduce_mean
aliases: [Mean]
extends: _arithmetic.yaml
dtypes: [floats, complex, ints, bool]
attrs:
  keepdims: {choice: [false, true]}
impl:
  numpy: (x.astype(float) if dtype.kind in "iub" else x).mean(reducing.axes(over), keepdims=keepdims)
  jax: jnp.mean(x, reducing.axes(over), keepdims=keepdims)
