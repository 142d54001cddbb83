# Compilers fuse the bias and the activation into the product.
op: dense
aliases: [linear_relu]
dtypes: [floats, ints]
inputs:
  x: {shape: "*batch k"}
  w: {shape: k n}
  bias: {shape: n}
impl:
  numpy: np.maximum(x @ w + bias, 0)
  jax: jnp.maximum(jnp.matmul(x, w, precision="highest") + bias, 0)
