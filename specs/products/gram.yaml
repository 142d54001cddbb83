# Both operands are one array.
op: gram
extends: _product.yaml
inputs:
  a: {shape: "*batch k n"}
dims:
  n: {max: 300}
impl:
  numpy: a.mT @ a
  jax: jnp.matmul(a.mT, a, precision="highest")
