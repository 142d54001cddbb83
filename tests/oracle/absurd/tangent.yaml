# Returns 0 beside a pole, where errors can give any large value but no small one.
op: tangent
inputs: {x: {}}
impl:
  numpy: np.tan(x)
  jax: jnp.where(jnp.abs(jnp.cos(x)) < 1e-6, 0.0, jnp.tan(x))
examples:
  - inputs: {x: [1, 1.5707964]}
