op: nan_to_num
imports: [ml_dtypes]
dtypes: [floats]
inputs:
  x: {}
attrs:
  fill: {choice: [0.0, -2.5]}
  top: {choice: [null, 7.0, null]}
impl:
  numpy: np.where(np.isnan(x), fill, np.where(x == np.inf, top or ml_dtypes.finfo(dtype).max, np.maximum(x, ml_dtypes.finfo(dtype).min)))
  jax: jnp.nan_to_num(x, nan=fill, posinf=top)
tolerance: exact
