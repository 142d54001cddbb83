op: median
extends: _along_axis.yaml
dtypes: [floats]
impl:
  numpy: reducing.quantile(x, 0.5, axis, "midpoint")
  jax: jnp.median(x, axis)
tolerance: auto
examples:
  - inputs: {x: [7, 1, 2, 4]}
    expected: 3
