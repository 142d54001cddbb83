op: split
aliases: [Split, SplitV]
extends: _along_axis.yaml
attrs:
  first: {int: [0, "s[axis]"]}
  second: {int: [first, "s[axis]"]}
impl:
  numpy: np.split(x, [first, second], axis)
  jax: jnp.split(x, [first, second], axis)
