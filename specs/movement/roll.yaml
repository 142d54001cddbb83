op: roll
aliases: [Roll]
extends: _along_axis.yaml
inputs:
  shift: {shape: "", dtype: int32}
impl:
  numpy: np.roll(x, int(shift), axis)
  jax: jnp.roll(x, shift, axis)
