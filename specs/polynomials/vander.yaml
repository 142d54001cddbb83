op: vander
extends: _polynomial.yaml
attrs:
  count: {int: [0, 9]}
  increasing: {choice: [false, true]}
impl:
  numpy: "coefficients.powers(p, count)[:, :: 1 if increasing else -1]"
  jax: jnp.vander(p, count, increasing)
