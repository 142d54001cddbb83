op: pad_with_ramp
extends: _moved.yaml
dtypes: [float32]
inputs:
  x: {shape: "n", finite: true}
dims:
  n: {min: 1, max: 65}
attrs:
  lo: {int: [0, 5]}
  hi: {int: [0, 5]}
  end: {choice: [0.0, -2.5]}
impl:
  numpy: np.concatenate([np.linspace(end, x[0], lo, False), x, np.linspace(end, x[-1], hi, False)[::-1]])
  jax: jnp.pad(x, (lo, hi), "linear_ramp", end_values=end)
tolerance: auto
