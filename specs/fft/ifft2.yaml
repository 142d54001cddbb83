op: ifft2
extends: _planes.yaml
impl:
  numpy: np.fft.ifft2(x, norm=norm)
  jax: jnp.fft.ifft2(x, norm=norm)
