op: idctn
extends: _planes.yaml
dtypes: [float32, float64]
attrs:
  norm: {choice: [null, ortho]}
  length: {int: [1, "2 * s[1]"]}
impl:
  numpy: scipy.fft.idctn(x, s=(s[0], length), axes=(-2, -1), norm=norm)
  jax: jax.scipy.fft.idctn(x, s=(s[0], length), axes=(-2, -1), norm=norm)
