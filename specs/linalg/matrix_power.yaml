op: matrix_power
extends: _invertible.yaml
dims:
  n: {max: 65}
attrs:
  power: {int: [-2, 5]}
impl:
  numpy: np.linalg.matrix_power(a, power)
  jax: jnp.linalg.matrix_power(a, power)
