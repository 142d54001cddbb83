op: vq
imports: [jax.scipy.cluster.vq]
dtypes: [float32, float64]
inputs:
  x: {shape: "m d", finite: true}
  book: {shape: "k d", finite: true}
dims:
  m: {max: 33}
  k: {min: 1, max: 17}
  d: {min: 1, max: 9}
impl:
  numpy: np.sqrt(((x[:, None] - book) ** 2).sum(-1).min(1))
  jax: jax.scipy.cluster.vq.vq(x, book)[1]
