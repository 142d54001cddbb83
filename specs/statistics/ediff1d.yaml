op: ediff1d
extends: _differences.yaml
inputs:
  y: {shape: "2"}
impl:
  numpy: np.concatenate([y, np.diff(x), y[:1]])
  jax: jnp.ediff1d(x, to_begin=y, to_end=y[:1])
