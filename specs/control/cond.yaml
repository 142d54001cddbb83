op: cond
aliases: [If]
extends: _flow.yaml
inputs:
  y: {shape: "*s"}
  pred: {shape: "", dtype: bool}
impl:
  numpy: (x * y, x) if pred else (y, x - y)
  jax: "lax.cond(pred, lambda x, y: (x * y, x), lambda x, y: (y, x - y), x, y)"
