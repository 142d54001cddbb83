op: copysign
extends: _broadcasting.yaml
dtypes: [floats]
impl:
  numpy: np.copysign(x, y)
  jax: jnp.copysign(x, y)
skip:
  fuzz: a compiler may give a computed zero either sign
