# With a learning-rate power of 0 as well, FTRL is plain gradient descent.
op: ftrl_as_sgd
aliases: [FtrlAsSgd]
extends: _steps.yaml
skip:
  grad: with no regularization, FTRL still has kinks where the other optimizer has none
impl:
  numpy: optim_np.sgd(np.zeros_like(g), g, lr, steps)
  jax: optim_jax.ftrl(jnp.zeros_like(g), g, a, jnp.zeros_like(g), lr, steps, 0, 0, 0, power=0)[0]
examples:
  - inputs: {g: [0.1, 0.2, 0.01, 0.02], a: [0.1, 0.1, 0.1, 0.1], lr: 3}
    attrs: {steps: 3}
    expected: [-0.9, -1.8, -0.09, -0.18]
