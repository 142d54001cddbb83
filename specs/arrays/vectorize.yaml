op: vectorize
extends: _array.yaml
inputs:
  x: {shape: "#*s n"}
  y: {shape: "*s"}
dims:
  s: {rank: [0, 3], max: 9}
  n: {max: 33}
impl:
  numpy: np.broadcast_to(x[..., ::-1], (*s, n))
  jax: >-
    jnp.vectorize(lambda row, _: row[::-1], signature="(n),()->(n)")(x, y)
