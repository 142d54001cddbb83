op: sigmoid
aliases: [Sigmoid, expit, logistic]
extends: ../_library_function.yaml
impl:
  numpy: 1 / (1 + np.exp(-x)) if dtype.kind == "c" else scipy.special.expit(x)
  jax: jax.nn.sigmoid(x)
  mpmath: 1 / (1 + mpmath.exp(-x))
examples:
  - inputs: {x: [-1, 0, 2]}
    expected: [0.268941421, 0.5, 0.880797078]
