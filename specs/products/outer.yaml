op: outer
extends: _product.yaml
inputs:
  a: {shape: "*m"}
  b: {shape: n}
impl:
  numpy: a[..., None] * b
  jax: lax.dot_general(a, b, (((), ()), ((), ())), "highest")
