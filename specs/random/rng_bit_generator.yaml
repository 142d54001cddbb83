# Which bits come out is left to the backend. Each place must be set about half the time, and the next state must
# give other values. The limit is 8 standard deviations.
op: rng_bit_generator
imports: [generators]
dtypes: [uint8, uint16, uint32, uint64]
inputs:
  state: {shape: "4", dtype: uint32}
attrs:
  algorithm: {choice: [RNG_DEFAULT, RNG_THREE_FRY, RNG_PHILOX]}
  n: {int: [1000, 5000]}
impl:
  numpy: np.ones(8 * dtype.itemsize + 1, bool)
  jax: generators.looks_random(state, n, dtype, algorithm)
output:
  dtype: bool
tolerance: exact
