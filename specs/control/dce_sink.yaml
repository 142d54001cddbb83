# A value that is kept alive, though unused, must not disturb the result.
op: dce_sink
extends: _flow.yaml
impl:
  numpy: np.flip(x)
  jax: (lax.dce_sink(-x), jnp.flip(x))[1]
tolerance: exact
