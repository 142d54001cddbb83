op: bitcast
aliases: [Bitcast, bitcast_convert_type]
dtypes: [floats, float8, ints]
inputs:
  x: {}
attrs:
  kind: {choice: [uint, int, float]}
impl:
  numpy: x.view(f"{kind}{8 * dtype.itemsize}".replace("float8", "float8_e5m2"))
  jax: lax.bitcast_convert_type(x, np.dtype(f"{kind}{8 * dtype.itemsize}".replace("float8", "float8_e5m2")))
output:
  dtype: f"{kind}{8 * dtype.itemsize}".replace("float8", "float8_e5m2")
tolerance: exact
skip:
  fuzz: it reads the last bits, which a rounded argument doesn't have right
