op: rfftn
extends: _volumes.yaml
dtypes: [float32, float64]
impl:
  numpy: np.fft.rfftn(x, axes=range(-len(s), 0))
  jax: jnp.fft.rfftn(x, axes=range(-len(s), 0))
