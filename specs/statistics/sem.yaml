op: sem
extends: _sample.yaml
attrs:
  ddof: {choice: [1, 0]}
impl:
  numpy: np.sqrt(reducing.variance(x, tuple(at == axis % len(s) for at in range(len(s))), ddof) / s[axis])
  jax: jax.scipy.stats.sem(x, axis, ddof, keepdims=True)
