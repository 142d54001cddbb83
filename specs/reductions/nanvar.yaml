op: nanvar
extends: _arithmetic.yaml
dtypes: [floats]
attrs:
  ddof: {choice: [0, 1]}
impl:
  numpy: reducing.variance(x, over, ddof, ~np.isnan(x))
  jax: jnp.nanvar(x, reducing.axes(over), ddof=ddof, keepdims=True)
