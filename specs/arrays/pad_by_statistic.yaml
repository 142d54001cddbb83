op: pad_by_statistic
extends: _moved.yaml
dtypes: [float32]
inputs:
  x: {shape: "n", finite: true}
dims:
  n: {min: 1, max: 65}
attrs:
  lo: {int: [0, 5]}
  hi: {int: [0, 5]}
  mode: {choice: [maximum, minimum, mean, median]}
  length: {choice: [null, 1, 3]}
impl:
  numpy: np.pad(x, (lo, hi), mode, stat_length=length)
  jax: jnp.pad(x, (lo, hi), mode, stat_length=length)
tolerance: auto
