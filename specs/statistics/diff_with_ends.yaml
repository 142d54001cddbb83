op: diff_with_ends
extends: _differences.yaml
inputs:
  y: {shape: "2"}
attrs:
  order: {int: [1, 3]}
impl:
  numpy: np.diff(np.concatenate([y, x, y[:1]]), order)
  jax: jnp.diff(x, order, prepend=y, append=y[0])
