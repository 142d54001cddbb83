op: optimization_barrier
extends: _move.yaml
inputs:
  y: {shape: "..."}
impl:
  numpy: (y, x)
  jax: lax.optimization_barrier((x, y))[::-1]
