# Tokens order effects and hold no data, so a loop that carries one must compute what it does without.
op: tokens
extends: _flow.yaml
impl:
  numpy: -x
  jax: "lax.fori_loop(0, 3, lambda i, c: (-c[0], lax.after_all(c[1], lax.create_token())), (x, lax.create_token()))[0]"
tolerance: exact
