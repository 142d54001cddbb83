op: silu
aliases: [swish]
extends: _activation.yaml
impl:
  numpy: x * (1 / (1 + np.exp(-x)))
  jax: jax.nn.silu(x)
