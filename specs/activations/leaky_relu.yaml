op: leaky_relu
aliases: [LeakyRelu]
extends: _activation.yaml
attrs:
  slope: {choice: [0.01, 0.2, -1.0, 3.0]}
impl:
  numpy: np.where(x >= 0, x, slope * x)
  jax: jax.nn.leaky_relu(x, slope)
