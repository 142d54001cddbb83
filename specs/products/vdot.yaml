op: vdot
extends: _product.yaml
inputs:
  a: {shape: k}
  b: {shape: k}
impl:
  numpy: a.conj() @ b
  jax: jnp.vdot(a, b, precision="highest")
