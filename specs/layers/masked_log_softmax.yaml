op: masked_log_softmax
extends: _along_axis.yaml
inputs:
  mask: {shape: "#*s", dtype: bool}
impl:
  numpy: np.where(mask, layers_np.log_softmax(np.where(mask, x, -np.inf), axis), -np.inf)
  jax: jax.nn.log_softmax(x, axis, mask)
