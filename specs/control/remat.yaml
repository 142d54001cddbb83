# The backward pass computes the forward one again.
op: remat
aliases: [checkpoint]
extends: _flow.yaml
dtypes: [floats]
inputs:
  x: {shape: "*s", min: -10, max: 10}
  dy: {shape: "*s", finite: true}
impl:
  numpy: 2 * (dy * np.cos(x * x) * x)
  jax: "jax.vjp(jax.checkpoint(lambda x: jnp.sin(x * x)), x)[1](dy)[0]"
