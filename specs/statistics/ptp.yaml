op: ptp
extends: _sample.yaml
dtypes: [floats, ints]
impl:
  numpy: x.max(axis) - x.min(axis)
  jax: jnp.ptp(x, axis)
tolerance: exact
