op: celu
extends: elu.yaml
impl:
  numpy: np.maximum(x, 0) + alpha * np.expm1(np.minimum(x, 0) / alpha)
  jax: jax.nn.celu(x, alpha)
