op: copysign
extends: _broadcasting.yaml
dtypes: [floats]
impl:
  numpy: np.copysign(x, y)
  jax: jnp.copysign(x, y)
