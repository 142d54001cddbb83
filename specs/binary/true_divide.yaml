# On floats it is the same program as divide.
op: true_divide
aliases: [TrueDiv]
extends: _broadcasting.yaml
dtypes: [ints]
impl:
  numpy: x.astype(float) / y
  jax: jnp.true_divide(x, y)
output:
  dtype: np.float64 if dtype.itemsize == 8 else np.float32
tolerance: auto
