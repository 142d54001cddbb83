op: matmul
aliases: [Matmul, MatMul]
extends: _product.yaml
inputs:
  a: {shape: m k}
  b: {shape: k n}
impl:
  numpy: a @ b
  jax: jnp.matmul(a, b, precision="highest")
examples:
  - inputs: {a: [[1, 2], [3, 4]], b: [[5], [6]]}
    expected: [[17], [39]]
