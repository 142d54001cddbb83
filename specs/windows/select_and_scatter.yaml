# Of equal maxima, `ge` selects the first: XLA calls `select` with the earlier element as its first operand.
# https://openxla.org/xla/operation_semantics#selectandscatter
# JAX exports the primitive, but not the function that binds it.
op: select_and_scatter
extends: _selecting.yaml
inputs:
  source: {shape: "*pooled"}
attrs:
  pooled:
    int:
      - windows.output_shape(s, window, stride, padding)
      - windows.output_shape(s, window, stride, padding)
    per: s
impl:
  numpy: windows.add_to_maxima(x, source, window, stride, padding)
  jax: >-
    jax._src.lax.windowed_reductions._select_and_scatter(x, lax.ge, window, stride,
    lax.padtype_to_pads(s, window, stride, padding), source, np.zeros((), dtype), lax.add)
output: {accumulator: dtype}
