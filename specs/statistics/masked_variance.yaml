op: masked_variance
extends: _masked.yaml
attrs:
  correction: {choice: [0, 1, 2]}
impl:
  numpy: reducing.variance(x, tuple(at == axis % len(s) for at in range(len(s))), correction, mask)
  jax: jnp.var(x, axis, keepdims=True, where=mask, correction=correction)
