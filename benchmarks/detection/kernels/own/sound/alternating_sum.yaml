# Subtracts two large partial sums, both kept in float32.
op: sound_alternating_sum
dtypes: [float16]
inputs:
  x: {shape: "*batch n", min: 0, max: 10}
dims:
  n: {min: 0, max: 4096}
impl:
  numpy: np.where(np.arange(n) % 2 == 0, x, -x).sum(-1)
  jax: "(lambda x: x[..., ::2].sum(-1) - x[..., 1::2].sum(-1))(x.astype('float32')).astype(dtype)"
