op: select
aliases: [Select, where]
extends: _broadcasting.yaml
dtypes: [floats, float8, complex, ints, bool]
inputs:
  which: {shape: "#*s", dtype: bool}
impl:
  numpy: np.where(which, x, y)
  jax: jnp.where(which, x, y)
