op: log_softmax
aliases: [LogSoftmax]
extends: _along_axis.yaml
impl:
  numpy: layers_np.log_softmax(x, axis)
  jax: jax.nn.log_softmax(x, axis)
