op: cumulative_sum
extends: _running.yaml
attrs:
  initial: {choice: [false, true]}
impl:
  numpy: np.insert(x.cumsum(axis), [0] * initial, 0, axis)
  jax: jnp.cumulative_sum(x, axis=axis, include_initial=initial)
