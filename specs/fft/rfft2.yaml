op: rfft2
extends: _planes.yaml
dtypes: [float32, float64]
impl:
  numpy: np.fft.rfft2(x, norm=norm)
  jax: jnp.fft.rfft2(x, norm=norm)
