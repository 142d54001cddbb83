op: clamp
aliases: [Clamp, ClipByValue]
dtypes: [floats, float8, ints]
inputs:
  x: {shape: "#*s"}
  lo: {shape: "#*s"}
  hi: {shape: "#*s"}
impl:
  numpy: np.minimum(np.maximum(x, lo), hi)
  jax: lax.clamp(*jnp.broadcast_arrays(lo, x, hi))
tolerance: exact
examples:
  - inputs: {x: [-5, 0.5, 5, nan], lo: -1, hi: 1}
    expected: [-1, 0.5, 1, nan]
