# The batching axes of the operand and the indices are in different places.
op: gather_batched
extends: _indexed.yaml
inputs:
  x: {shape: "n b c"}
  i: {shape: "b k 1", dtype: int32, min: -reach, max: n - 1 + reach, breakpoints: [0, n]}
dims:
  n: {min: 1}
impl:
  numpy: x[i[..., 0].astype(int).clip(0, n - 1), np.arange(b)[:, None]]
  jax: lax.gather(x, i, lax.GatherDimensionNumbers((2,), (0,), (0,), (1,), (0,)), (1, min(b, 1), c), mode="clip")
