op: compress
extends: _array.yaml
inputs:
  x: {shape: "n *s"}
  mask: {shape: "n", dtype: bool}
dims:
  n: {max: 300}
  s: {rank: [0, 2], max: 9}
attrs:
  size: {int: [0, n]}
impl:
  numpy: editing.sized(x[mask], size, 0)
  jax: jnp.compress(mask, x, 0, size=size)
