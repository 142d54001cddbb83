op: tril
extends: _move.yaml
inputs:
  x: {shape: "*batch m n"}
attrs:
  k: {int: [-m - 1, n + 1]}
impl:
  numpy: np.tril(x, k)
  jax: jnp.tril(x, k)
