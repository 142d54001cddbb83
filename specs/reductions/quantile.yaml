op: quantile
extends: _along_axis.yaml
dtypes: [floats]
inputs:
  x: {shape: "*s", finite: true}  # NumPy, which JAX follows, interpolates an infinity to NaN
attrs:
  q: {choice: [0.25, 0.0, 1.0, 0.875]}  # their multiples are exact, so the place in the order is beyond doubt
  method: {choice: [linear, lower, higher, midpoint, linear]}
impl:
  numpy: reducing.quantile(x, q, axis, method)
  jax: jnp.quantile(x, q, axis, method=method)
tolerance: auto
examples:
  - inputs: {x: [9, 1, 5, 7]}
    expected: 4
