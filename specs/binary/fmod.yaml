op: fmod
extends: rem.yaml
impl:
  jax: jnp.fmod(x, y)
