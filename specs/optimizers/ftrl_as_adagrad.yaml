# From w = 0 and with no regularization, FTRL is Adagrad.
op: ftrl_as_adagrad
aliases: [FtrlAsAdagrad]
extends: _steps.yaml
skip:
  grad: with no regularization, FTRL still has kinks where the other optimizer has none
impl:
  numpy: optim_np.adagrad(np.zeros_like(g), g, a, lr, steps)[0]
  jax: optim_jax.ftrl(jnp.zeros_like(g), g, a, jnp.zeros_like(g), lr, steps, 0, 0, 0)[0]
examples:
  - inputs: {g: [0.1, 0.2, 0.01, 0.02], a: [0.1, 0.1, 0.1, 0.1], lr: 3}
    attrs: {steps: 3}
    expected: [-2.60260963, -4.29698515, -0.28432083, -0.56694895]
