op: dct
extends: _rows.yaml
dtypes: [float32, float64]
attrs:
  norm: {choice: [null, ortho]}
impl:
  numpy: scipy.fft.dct(x, norm=norm)
  jax: jax.scipy.fft.dct(x, norm=norm)
