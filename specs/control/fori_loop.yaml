# The bounds are known only at run time, and may be the wrong way round.
op: fori_loop
extends: _flow.yaml
inputs:
  coefficients: {shape: n}
  start: {shape: "", dtype: int32, min: 0, max: n // 2}
  stop: {shape: "", dtype: int32, min: 0, max: n}
dims:
  n: {min: 1, max: 9}
impl:
  numpy: loops.horner(x, coefficients, int(start), int(stop))
  jax: "lax.fori_loop(start, stop, lambda i, total: total * x + coefficients[i], jnp.zeros_like(x))"
