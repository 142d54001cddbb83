op: map
extends: _flow.yaml
inputs:
  x: {shape: "n *s k"}
attrs:
  batch_size: {choice: [null, 3, 16]}
impl:
  numpy: x[..., ::-1] * x
  jax: "lax.map(lambda row: row[..., ::-1] * row, x, **({'batch_size': batch_size} if batch_size else {}))"
