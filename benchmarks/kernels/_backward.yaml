op: flash_backward
extends: _forward.yaml
inputs:
  pull: {shape: b t groups*each d, min: -30, max: 30}
impl:
  numpy: flash_np.query_gradient(q, k, v, pull)
  jax: 'jax.vjp(lambda q: flash.attention(q, k, v), q)[1](pull)[0]'
