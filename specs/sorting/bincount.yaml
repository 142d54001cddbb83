# JAX counts negative values as 0, and drops those past the length.
op: bincount
aliases: [Bincount]
dtypes: [ints]
inputs:
  x: {shape: n, min: -3, max: length + 3}
attrs:
  length: {int: [1, 300]}
impl:
  numpy: np.bincount(np.maximum(x, 0).astype(int), minlength=length)[:length]
  jax: jnp.bincount(x, length=length)
