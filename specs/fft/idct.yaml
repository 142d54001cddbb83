op: idct
extends: dct.yaml
impl:
  numpy: scipy.fft.idct(x, norm=norm)
  jax: jax.scipy.fft.idct(x, norm=norm)
