op: clip
dtypes: [floats, ints]
inputs:
  x: {shape: "*s"}
  lo: {shape: "#*s"}
  hi: {shape: "#*s"}
attrs:
  given: {choice: [both, min, both, max]}
impl:
  numpy: >-
    np.minimum(np.maximum(x, lo), hi) if given == "both" else np.maximum(x, lo) if given == "min" else np.minimum(x,
    hi)
  jax: jnp.clip(x, lo if given != "max" else None, hi if given != "min" else None)
tolerance: exact
