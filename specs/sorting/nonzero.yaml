op: nonzero
dtypes: [floats, complex, ints, bool]
inputs:
  x: {shape: "*s"}
dims:
  s: {rank: [1, 2], max: 33}
attrs:
  size: {int: [0, 70]}
impl:
  numpy: "[np.append(i, [-1] * size)[:size].astype(int) for i in np.nonzero(x != 0)]"
  jax: jnp.nonzero(x, size=size, fill_value=-1)
tolerance: exact
