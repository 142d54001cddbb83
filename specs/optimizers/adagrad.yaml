# The examples are published in TensorFlow's tests.
op: adagrad
aliases: [Adagrad, ApplyAdagrad]
extends: _steps.yaml
inputs:
  w: {finite: true}
  g: {finite: true}
impl:
  numpy: optim_np.adagrad(w, g, a, lr, steps)
  jax: optim_jax.adagrad(w, g, a, lr, steps)
examples:
  - inputs: {w: [1, 2, 3, 4], g: [0.1, 0.1, 0.01, 0.01], a: [0.1, 0.1, 0.1, 0.1], lr: 3}
    attrs: {steps: 3}
    expected: [[-1.60260987, -0.60260987, 2.71567917, 3.71567917], null]
