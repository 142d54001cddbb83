op: linspace
extends: _spaced.yaml
impl:
  numpy: >-
    start * (1 - (t := (np.arange(num) / (num - endpoint)).reshape(-1, *[1] * max(start.ndim, stop.ndim)))) + stop * t
  jax: jnp.linspace(start, stop, num, endpoint)
