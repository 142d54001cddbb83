op: selu
aliases: [Selu]
extends: _activation.yaml
impl:
  numpy: 1.0507009873554805 * np.where(x > 0, x, 1.6732632423543772 * np.expm1(np.minimum(x, 0)))
  jax: jax.nn.selu(x)
