op: ravel_multi_index
extends: _pair.yaml
dtypes: [int32, int64]
inputs:
  x: {shape: "*s", min: -100, max: 100}
  y: {shape: "*s", min: -100, max: 100}
attrs:
  a: {int: [1, 9]}
  b: {int: [1, 9]}
  mode: {choice: [wrap, clip]}
  order: {choice: [C, F]}
impl:
  numpy: np.ravel_multi_index((x, y), (a, b), mode, order)
  jax: jnp.ravel_multi_index((x, y), (a, b), mode, order)
