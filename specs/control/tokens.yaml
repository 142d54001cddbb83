# Tokens order effects and hold no data, so a call that passes one on must compute what it does without.
op: tokens
extends: _flow.yaml
impl:
  numpy: np.flip(-x)
  jax: "jax.jit(lambda x, token: (jnp.flip(-x), token))(x, lax.after_all(lax.create_token(), lax.create_token()))[0]"
tolerance: exact
