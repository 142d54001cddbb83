op: population_count
aliases: [PopulationCount, popcount]
extends: _one_operand.yaml
impl:
  numpy: np.bitwise_count(bits.unsigned(x)).astype(dtype)
  jax: lax.population_count(x)
