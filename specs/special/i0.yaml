# Unlike the one in jax.scipy, this has a derivative rule of its own.
op: i0
extends: bessel_i0.yaml
impl:
  jax: jnp.i0(x)
