# A long dot product in eight float32 lanes, padded with zeros.
op: sound_lane_dot
dtypes: [bfloat16]
inputs:
  x: {shape: "n", min: -4, max: 4}
  y: {shape: "n", min: -4, max: 4}
dims:
  n: {min: 0, max: 100000}
impl:
  numpy: (x * y).sum()
  jax: "(lambda x, y: jnp.pad(x * y, (0, -n % 8)).reshape((n + 7) // 8, 8).sum(0).sum())(x.astype('float32'), y.astype('float32')).astype(dtype)"
