op: array_split
extends: _on_an_axis.yaml
attrs:
  parts: {int: [1, 5]}
impl:
  numpy: np.array_split(x, parts, axis)
  jax: jnp.array_split(x, parts, axis)
