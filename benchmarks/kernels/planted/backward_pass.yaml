op: backward_pass
extends: ../_backward.yaml
impl:
  jax: 'jax.vjp(lambda q: flash.attention(q, k, v, "backward"), q)[1](pull)[0]'
