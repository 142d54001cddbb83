op: fftn
extends: _volumes.yaml
impl:
  numpy: np.fft.fftn(x, axes=range(-len(s), 0))
  jax: jnp.fft.fftn(x, axes=range(-len(s), 0))
