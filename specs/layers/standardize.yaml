# The variance is given, since JAX documents that its default formula for it cancels.
op: standardize
extends: _along_axis.yaml
attrs:
  eps: {choice: [1e-3, 1e-5]}
impl:
  numpy: layers_np.standardized(x, axis, eps)
  jax: jax.nn.standardize(x, axis, variance=x.var(axis, keepdims=True), epsilon=eps)
