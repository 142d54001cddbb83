op: elu
aliases: [Elu]
extends: _activation.yaml
attrs:
  alpha: {choice: [1.0, 0.5, 2.0]}
impl:
  numpy: np.where(x > 0, x, alpha * np.expm1(np.minimum(x, 0)))
  jax: jax.nn.elu(x, alpha)
