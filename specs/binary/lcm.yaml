op: lcm
extends: gcd.yaml
impl:
  numpy: np.lcm(x, y)
  jax: jnp.lcm(x, y)
skip:
  fuzz: it never ends for the least integer
