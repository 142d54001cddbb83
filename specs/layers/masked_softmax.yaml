op: masked_softmax
extends: _along_axis.yaml
inputs:
  mask: {shape: "#*s", dtype: bool}
impl:
  numpy: layers_np.softmax(x, axis, mask)
  jax: jax.nn.softmax(x, axis, where=mask)
