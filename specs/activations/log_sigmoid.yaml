op: log_sigmoid
extends: ../_library_function.yaml
dtypes: [floats]
impl:
  numpy: -np.logaddexp(0, -x)
  jax: jax.nn.log_sigmoid(x)
  mpmath: -mpmath.log1p(mpmath.exp(-x))
