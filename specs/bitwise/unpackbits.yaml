op: unpackbits
extends: packbits.yaml
dtypes: [uint8]
attrs:
  count: {choice: [null, 3, -3, 11, null]}
dims:
  s: {rank: [1, 4], min: 1}
impl:
  numpy: np.unpackbits(x, axis, count, order)
  jax: jnp.unpackbits(x, axis, count, order)
