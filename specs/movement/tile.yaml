op: tile
aliases: [Tile]
extends: _move.yaml
dims:
  s: {rank: [0, 4], max: 5000}
attrs:
  reps: {choice: [2, 1, 3, 1, 2, 1, 3, 0], per: s}
impl:
  numpy: np.tile(x, reps)
  jax: jnp.tile(x, reps)
