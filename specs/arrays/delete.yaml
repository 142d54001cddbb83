op: delete
extends: _on_an_axis.yaml
dims:
  s: {rank: [1, 4], min: 1, max: 65}
attrs:
  at: {int: ["-s[axis]", "s[axis] - 1"]}
  several: {choice: [false, true]}
impl:
  numpy: np.delete(x, np.array([at, 0]) if several else at, axis)
  jax: jnp.delete(x, np.array([at, 0]) if several else at, axis)
