# Ties and near ties swap places under the smallest change of the input.
op: sound_sorted_gaps
dtypes: [bfloat16]
inputs:
  x: {shape: "*batch n", min: -1000, max: 1000}
dims:
  n: {min: 1}
impl:
  numpy: np.diff(np.sort(x, axis=-1), axis=-1)
  jax: jnp.diff(-jnp.sort(-x, axis=-1)[..., ::-1], axis=-1)
