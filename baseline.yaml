# The defects of JAX 0.10.2 on an x86-64 CPU that the catalog finds in float32.
format: 1
entries:
  - op: tanh
    dtype: float32
    modes: [grad, grad+vmap]
    kind: mismatch
    symptom: inaccurate
    where:
      x: [-46 to -3, 3.3 to 46]
    max_error: 16000
    reason: 'It is taken as 1 - tanh(x)^2, which cancels'
    link: 'docs/findings.md#derivatives'
    witness:
      mode: grad
      dims: {shape: []}
      settings: {grad.by: x, grad.direction: reverse}
      example: 1
      inputs: {x: 10.0, tangent: 1.0}
  - op: mod
    dtype: float32
    modes: [jit, eager, const, vmap, layout, donate, sharded]
    kind: mismatch
    symptom: sign of zero
    where:
      expected: [-7.1e-46 to 7.1e-46]
    reason: 'A zero remainder takes the dividend''s sign'
    link: 'docs/findings.md#wrong-results-for-ordinary-inputs'
    witness:
      mode: jit
      dims: {s: []}
      inputs: {x: 0.0, y: -1.0}
  - op: expm1
    dtype: float32
    modes: [grad, grad+vmap]
    kind: mismatch
    symptom: inaccurate
    where:
      x: [-91 to -7.3]
    max_error: 25000
    reason: 'It is taken as y + 1, which cancels'
    link: 'docs/findings.md#derivatives'
    witness:
      mode: grad
      dims: {shape: []}
      settings: {grad.by: x, grad.direction: forward}
      inputs: {x: -20.0, tangent: 1.0}
works:
  expm1: {const donate eager grad grad+vmap jit layout sharded vmap: [float32]}
  matmul: {const donate eager grad grad+vmap jit layout sharded vmap: [float32]}
  mod: {const donate eager grad grad+vmap jit layout sharded vmap: [float32]}
  softmax: {const donate eager grad grad+vmap jit layout sharded vmap: [float32]}
  tanh: {const donate eager grad grad+vmap jit layout sharded vmap: [float32]}
