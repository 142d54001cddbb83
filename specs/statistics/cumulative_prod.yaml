op: cumulative_prod
extends: _running.yaml
attrs:
  initial: {choice: [false, true]}
impl:
  numpy: np.insert(x.cumprod(axis), [0] * initial, 1, axis)
  jax: jnp.cumulative_prod(x, axis=axis, include_initial=initial)
