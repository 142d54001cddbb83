op: ix_
extends: _moved.yaml
dtypes: [int32]
inputs:
  x: {shape: "m"}
  y: {shape: "n"}
dims:
  m: {min: 1, max: 33}
  n: {min: 1, max: 33}
impl:
  numpy: np.ix_(x, y)
  jax: jnp.ix_(x, y)
