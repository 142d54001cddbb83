# Bounds may be negative or past the ends, and steps may go backwards.
op: python_slice
extends: _move.yaml
inputs:
  x: {shape: "*pre n *post"}
attrs:
  start: {int: [-n - 2, n + 2]}
  stop: {int: [-n - 2, n + 2]}
  step: {choice: [-1, 2, -3, 1]}
impl:
  numpy: "[x[(slice(None),) * len(pre) + (slice(*ends, step),)] for ends in [(start, None), (start, stop), (stop, start)]]"
  jax: "[x[(slice(None),) * len(pre) + (slice(*ends, step),)] for ends in [(start, None), (start, stop), (stop, start)]]"
