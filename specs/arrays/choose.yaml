op: choose
extends: _pair.yaml
inputs:
  i: {shape: "*s", dtype: int32, min: -4, max: 6}
attrs:
  mode: {choice: [wrap, clip]}
impl:
  numpy: np.choose(i, [x, y, x[::-1]], mode=mode)
  jax: jnp.choose(i, [x, y, x[::-1]], mode=mode)
