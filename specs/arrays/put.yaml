# There is one index, since JAX leaves the order of writes to one place open.
op: put
extends: _moved.yaml
inputs:
  x: {shape: "n"}
  i: {shape: "1", dtype: int32, min: -2 * n, max: 2 * n}
  y: {shape: "k"}
dims:
  n: {min: 1, max: 300}
  k: {min: 1, max: 3}
attrs:
  mode: {choice: [wrap, clip]}
impl:
  numpy: editing.put(x, i, y, mode)
  jax: jnp.put(x, i, y, mode, inplace=False)
