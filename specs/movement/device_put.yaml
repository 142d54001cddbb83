op: device_put
extends: _move.yaml
impl:
  numpy: x
  jax: jax.device_put(x)
