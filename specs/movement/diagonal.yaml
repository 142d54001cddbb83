op: diagonal
aliases: [MatrixDiagPart]
extends: _move.yaml
inputs:
  x: {shape: "*pre m *between n"}
attrs:
  offset: {int: [-m, n]}
impl:
  numpy: np.diagonal(x, offset, len(pre), -1)
  jax: jnp.diagonal(x, offset, len(pre), -1)
