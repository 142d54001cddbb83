op: logspace
extends: _spaced.yaml
inputs:
  start: {shape: "#*s", min: -40, max: 40}
  stop: {shape: "#*s", min: -40, max: 40}
attrs:
  base: {choice: [10.0, 2.0]}
impl:
  numpy: >-
    base ** (start * (1 - (t := np.add.outer(np.arange(num), np.zeros_like(start + stop)) / (num - endpoint))) + stop
    * t)
  jax: jnp.logspace(start, stop, num, endpoint, base)
