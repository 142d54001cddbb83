op: diag
aliases: [Diag]
extends: _move.yaml
inputs:
  x: {shape: n}
dims:
  n: {max: 300}
attrs:
  k: {int: [-3, 3]}
impl:
  numpy: np.diag(x, k)
  jax: jnp.diag(x, k)
