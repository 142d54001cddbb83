op: gcd
extends: _broadcasting.yaml
dtypes: [ints]
impl:
  numpy: np.gcd(x, y)
  jax: jnp.gcd(x, y)
output:
  dtype: dtype
skip:
  fuzz: it never ends for the least integer
