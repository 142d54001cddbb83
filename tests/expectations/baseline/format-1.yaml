# Findings that difftest is to accept. Give each a reason and a link.
format: 1
entries:
  - op: my
    dtype: float32
    modes: [jit, vmap]
    kind: mismatch
    symptom: inaccurate
    where:
      x: [-0.0017 to -2.9e-39, 2.9e-39 to 0.0033]
    max_error: 200000
    reason: ''
    link: ''
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: 1e-05}
  - op: my
    dtype: float32
    modes: [jit, vmap]
    kind: mismatch
    symptom: sign of zero
    where:
      x: [-7.1e-46 to 7.1e-46]
    reason: ''
    link: ''
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: -0.0}
