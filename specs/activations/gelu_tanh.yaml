op: gelu_tanh
extends: _activation.yaml
impl:
  numpy: x * ((1 + np.tanh(np.sqrt(2 / np.pi) * (x + 0.044715 * x**3))) / 2)
  jax: jax.nn.gelu(x, approximate=True)
