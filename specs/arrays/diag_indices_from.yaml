op: diag_indices_from
extends: _moved.yaml
dtypes: [int32]
inputs:
  x: {shape: "n n"}
dims:
  n: {max: 33}
impl:
  numpy: np.diag_indices_from(x)
  jax: jnp.diag_indices_from(x)
