op: matvec
extends: _product.yaml
inputs:
  a: {shape: "(m,k)[left] (k,m)[left]"}
  v: {shape: k}
attrs:
  left: {choice: [false, true]}
impl:
  numpy: v @ a if left else a @ v
  jax: jnp.matmul(*((v, a) if left else (a, v)), precision="highest")
