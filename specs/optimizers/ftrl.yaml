# The examples are published in TensorFlow's tests.
op: ftrl
aliases: [Ftrl, ApplyFtrl]
extends: _steps.yaml
inputs:
  w: {finite: true}
  g: {finite: true}
  z: {finite: true}
attrs:
  l1: {choice: [0.0, 0.001]}
  l2: {choice: [0.0, 2.0]}
  shrinkage: {choice: [0.0, 0.1]}
impl:
  numpy: optim_np.ftrl(w, g, a, z, lr, steps, l1, l2, shrinkage)
  jax: optim_jax.ftrl(w, g, a, z, lr, steps, l1, l2, shrinkage)
examples:
  - inputs: {w: [0, 0, 0, 0], g: [0.1, 0.2, 0.01, 0.02], z: [0, 0, 0, 0], a: [0.1, 0.1, 0.1, 0.1], lr: 3}
    attrs: {steps: 3, l1: 0, l2: 0, shrinkage: 0}
    expected: [[-2.60260963, -4.29698515, -0.28432083, -0.56694895], null, null]
  - inputs: {w: [1, 2, 4, 3], g: [0.1, 0.2, 0.01, 0.02], z: [0, 0, 0, 0], a: [0.1, 0.1, 0.1, 0.1], lr: 3}
    attrs: {steps: 10, l1: 0.001, l2: 0, shrinkage: 0}
    expected: [[-7.66718769, -10.91273689, -0.93460727, -1.86147261], null, null]
  - inputs: {w: [1, 2, 4, 3], g: [0.1, 0.2, 0.01, 0.02], z: [0, 0, 0, 0], a: [0.1, 0.1, 0.1, 0.1], lr: 3}
    attrs: {steps: 10, l1: 0.001, l2: 2, shrinkage: 0}
    expected: [[-0.24059935, -0.46829352, -0.02406147, -0.04830509], null, null]
  - inputs: {w: [1, 2, 4, 3], g: [0.1, 0.2, 0.01, 0.02], z: [0, 0, 0, 0], a: [0.1, 0.1, 0.1, 0.1], lr: 3}
    attrs: {steps: 10, l1: 0.001, l2: 2, shrinkage: 0.1}
    expected: [[-0.21931979, -0.40642974, -0.0282721, -0.07188385], null, null]
