# An index out of range is clamped.
op: switch
aliases: [Case]
extends: _flow.yaml
inputs:
  i: {shape: "", dtype: int32, breakpoints: [0, 1, 2]}
impl:
  numpy: -x if i <= 0 else x * x if i == 1 else np.flip(x)
  jax: "lax.switch(i, [jnp.negative, lambda x: x * x, jnp.flip], x)"
