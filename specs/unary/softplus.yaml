op: softplus
aliases: [Softplus]
extends: ../_library_function.yaml
impl:
  numpy: np.log1p(np.exp(x)) if dtype.kind == "c" else np.logaddexp(0, x)
  jax: jax.nn.softplus(x)
  mpmath: mpmath.log1p(mpmath.exp(x))
examples:
  - inputs: {x: [-20, 0, 2]}
    expected: [2.06115362e-09, 0.693147181, 2.12692801]
