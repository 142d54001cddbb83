op: softmax
aliases: [Softmax]
extends: _along_axis.yaml
impl:
  numpy: layers_np.softmax(x, axis)
  jax: jax.nn.softmax(x, axis)
