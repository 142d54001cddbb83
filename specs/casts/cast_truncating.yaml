# A compiler that drops this round trip loses the truncation.
op: cast_truncating
dtypes: [floats]
inputs:
  x: {min: -127, max: 127}
attrs:
  via: {dtype: [int32, int8, int64, int16]}
impl:
  numpy: x.astype(via).astype(dtype)
  jax: x.astype(via).astype(dtype)
tolerance: exact
