op: heaviside
extends: _broadcasting.yaml
dtypes: [floats]
impl:
  numpy: np.heaviside(x, y)
  jax: jnp.heaviside(x, y)
