op: gelu
aliases: [Gelu]
extends: _activation.yaml
impl:
  numpy: x / 2 * scipy.special.erfc(-x / np.sqrt(2))
  jax: jax.nn.gelu(x, approximate=False)
