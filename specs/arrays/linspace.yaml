op: linspace
extends: _spaced.yaml
impl:
  numpy: start * (1 - (t := np.add.outer(np.arange(num), np.zeros_like(start + stop)) / (num - endpoint))) + stop * t
  jax: jnp.linspace(start, stop, num, endpoint)
