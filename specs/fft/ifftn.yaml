# Along the leading axes.
op: ifftn
extends: _volumes.yaml
inputs:
  x: {shape: "*s *batch", finite: true}
impl:
  numpy: np.fft.ifftn(x, axes=range(len(s)))
  jax: jnp.fft.ifftn(x, axes=range(len(s)))
