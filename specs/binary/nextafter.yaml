op: nextafter
aliases: [NextAfter]
extends: _broadcasting.yaml
dtypes: [floats]
impl:
  numpy: np.where(x == y, y, np.nextafter(x, y))
  jax: jnp.nextafter(x, y)
skip:
  fuzz: it reads the last bits, which a rounded argument doesn't have right
