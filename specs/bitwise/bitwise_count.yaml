# It counts the bits of the absolute value.
op: bitwise_count
extends: _one_operand.yaml
impl:
  numpy: np.bitwise_count(x)
  jax: jnp.bitwise_count(x)
output:
  dtype: uint8
