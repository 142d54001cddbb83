op: select_first
extends: _pair.yaml
inputs:
  a: {shape: "*s", dtype: bool}
  b: {shape: "*s", dtype: bool}
impl:
  numpy: np.select([a, b], [x, y], x[::-1])
  jax: jnp.select([a, b], [x, y], x[::-1])
