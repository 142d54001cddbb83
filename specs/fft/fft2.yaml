op: fft2
extends: _planes.yaml
impl:
  numpy: np.fft.fft2(x, norm=norm)
  jax: jnp.fft.fft2(x, norm=norm)
