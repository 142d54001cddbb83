op: tril_indices_from
extends: _moved.yaml
dtypes: [int32]
inputs:
  x: {shape: "m n"}
dims:
  m: {max: 33}
  n: {max: 33}
attrs:
  k: {int: [-5, 5]}
impl:
  numpy: np.tril_indices_from(x, k)
  jax: jnp.tril_indices_from(x, k)
