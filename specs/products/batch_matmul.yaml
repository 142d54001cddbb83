op: batch_matmul
aliases: [BatchMatmul, BatchMatMul]
extends: _product.yaml
inputs:
  a: {shape: "*batch (m,k)[adjoint_a] (k,m)[adjoint_a]"}
  b: {shape: "*batch (k,n)[adjoint_b] (n,k)[adjoint_b]"}
attrs:
  adjoint_a: {choice: [false, true]}
  adjoint_b: {choice: [false, true]}
impl:
  numpy: (a.conj().mT if adjoint_a else a) @ (b.conj().mT if adjoint_b else b)
  jax: jnp.matmul(a.conj().mT if adjoint_a else a, b.conj().mT if adjoint_b else b, precision="highest")
examples:
  - inputs: {a: [[[1, 2], [3, 4]]], b: [[[5, 6]]]}
    attrs: {adjoint_a: true, adjoint_b: true}
    expected: [[[23], [34]]]
  - inputs: {a: {shape: [0, 1, 2], values: []}, b: {shape: [0, 2, 1], values: []}}
    attrs: {adjoint_a: false, adjoint_b: false}
    expected: []
  - inputs: {a: {shape: [1, 0, 2], values: []}, b: {shape: [1, 2, 1], values: [1, 1]}}
    attrs: {adjoint_a: false, adjoint_b: false}
    expected: []
  - inputs: {a: {shape: [1, 1, 2], values: [1, 1]}, b: {shape: [1, 2, 0], values: []}}
    attrs: {adjoint_a: false, adjoint_b: false}
    expected: []
  - inputs: {a: {shape: [1, 1, 0], values: []}, b: {shape: [1, 0, 2], values: []}}
    attrs: {adjoint_a: false, adjoint_b: false}
    expected: [[[0, 0]]]
