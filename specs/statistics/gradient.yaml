op: gradient
extends: _differences.yaml
attrs:
  step: {choice: [1.0, 0.1]}
impl:
  numpy: np.concatenate([x[1:2] - x[:1], (x[2:] - x[:-2]) / 2, x[-1:] - x[-2:-1]]) / step
  jax: jnp.gradient(x, step)
