op: reduce_std
aliases: [std]
extends: _arithmetic.yaml
attrs:
  ddof: {choice: [0, 1]}
impl:
  numpy: np.sqrt(reducing.variance(x, over, ddof))
  jax: jnp.std(x, reducing.axes(over), ddof=ddof, keepdims=True)
