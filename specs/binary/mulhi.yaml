op: mulhi
extends: _broadcasting.yaml
dtypes: [ints]
impl:
  numpy: np.array(x.astype(object) * y.astype(object) >> 8 * dtype.itemsize, dtype)
  jax: lax.mulhi(*jnp.broadcast_arrays(x, y))
output:
  dtype: dtype
examples:
  - inputs: {x: [65536, -1, 2147483647], y: [65536, 1, 2147483647]}
    dtype: int32
    expected: [1, -1, 1073741823]
