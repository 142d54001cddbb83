op: switch_by_any_integer
dtypes: [ints]
inputs:
  x: {shape: "*s", dtype: int32}
  i: {shape: "", breakpoints: [0, 1]}
impl:
  numpy: -x if i <= 0 else ~x
  jax: lax.switch(i, [jnp.negative, jnp.invert], x)
