# On integers it truncates toward zero.
op: divide
aliases: [Divide, RealDiv, Div]
extends: _broadcasting.yaml
dtypes: [floats, float8, complex, ints]
impl:
  numpy: (x - np.fmod(x, y)) // y if dtype.kind in "iu" else x / y
  jax: lax.div(*jnp.broadcast_arrays(x, y))
output:
  # The docstring of lax.div leaves these two overflows to the implementation, as XLA's operation semantics do.
  undefined: dtype.kind in "iu" and (y == 0) | (dtype.kind == "i") & (x == np.iinfo(dtype).min) & (y == -1)
tolerance: auto
examples:
  - inputs: {x: [[1], [2]], y: [10, -4]}
    expected: [[0.1, -0.25], [0.2, -0.5]]
  - inputs: {x: [7, -7, 7, -7], y: [2, 2, -2, -2]}
    dtype: int32
    expected: [3, -3, -3, 3]
  - dtype: uint32
    inputs:
      x: [[0], [1], [2], [17], [101], [3333], [2147483647], [2147483648], [4294967294], [4294967295]]
      y: [1, 2, 17, 101, 3333, 2147483647, 2147483648, 4294967294, 4294967295]
    expected:
      - [0, 0, 0, 0, 0, 0, 0, 0, 0]
      - [1, 0, 0, 0, 0, 0, 0, 0, 0]
      - [2, 1, 0, 0, 0, 0, 0, 0, 0]
      - [17, 8, 1, 0, 0, 0, 0, 0, 0]
      - [101, 50, 5, 1, 0, 0, 0, 0, 0]
      - [3333, 1666, 196, 33, 1, 0, 0, 0, 0]
      - [2147483647, 1073741823, 126322567, 21262214, 644309, 1, 0, 0, 0]
      - [2147483648, 1073741824, 126322567, 21262214, 644309, 1, 1, 0, 0]
      - [4294967294, 2147483647, 252645134, 42524428, 1288619, 2, 1, 1, 0]
      - [4294967295, 2147483647, 252645135, 42524428, 1288619, 2, 1, 1, 1]
