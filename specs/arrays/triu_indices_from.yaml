op: triu_indices_from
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
  numpy: np.triu_indices_from(x, k)
  jax: jnp.triu_indices_from(x, k)
