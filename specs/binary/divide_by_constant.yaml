# Compilers turn this into a multiplication: by the reciprocal, or by a magic number with shifts.
op: divide_by_constant
dtypes: [floats, ints]
inputs:
  x: {}
attrs:
  y: {int: [1, "min(np.iinfo(dtype).max, 2**62) if dtype.kind in 'iu' else 256"]}
  sign: {choice: [1, -1]}
impl:
  numpy: (x - np.fmod(x, dtype.type(y))) // dtype.type(y) * (sign if dtype.kind == "i" else 1) if dtype.kind in "iu" else x / (sign * y)
  jax: lax.div(x, np.array(y if dtype.kind == "u" else sign * y, dtype))
output:
  # The docstring of lax.div leaves this overflow to the implementation.
  undefined: dtype.kind == "i" and sign * y == -1 and x == np.iinfo(dtype).min
