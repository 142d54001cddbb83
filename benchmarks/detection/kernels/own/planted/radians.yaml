# The constant pi / 180 is stored in float32.
op: planted_radians
dtypes: [float64]
inputs:
  x: {min: -720, max: 720}
impl:
  numpy: np.deg2rad(x)
  jax: x * float(np.float32(np.pi / 180))
