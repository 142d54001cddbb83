op: geomspace
extends: _spaced.yaml
dtypes: [float32, float64]
inputs:
  start: {shape: "#*s", min: 1e-30, max: 1e30}
  stop: {shape: "#*s", min: 1e-30, max: 1e30}
impl:
  numpy: >-
    10 ** (np.log10(start) * (1 - (t := np.add.outer(np.arange(num), np.zeros_like(start + stop)) / (num - endpoint)))
    + np.log10(stop) * t)
  jax: jnp.geomspace(start, stop, num, endpoint)
