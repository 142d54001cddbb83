op: reduce_precision
aliases: [ReducePrecision]
imports: [formats]
dtypes: [floats]
inputs:
  x: {}
attrs:
  exponent: {int: [2, 11]}
  mantissa: {int: [1, 24]}
skip:
  grad: JAX takes the derivative of a rounding to be 1
impl:
  numpy: formats.reduced(x, exponent, mantissa)
  jax: lax.reduce_precision(x, exponent, mantissa)
tolerance: exact
examples:
  - inputs: {x: [1.125, 1.375, 15, 0.2, -0.1]}
    attrs: {exponent: 3, mantissa: 2}
    expected: [1, 1.5, inf, 0, -0.0]
