op: argmin
aliases: [ArgMin]
extends: _arg_extreme.yaml
impl:
  numpy: np.argmin(x, axis)
  jax: lax.argmin(x, axis % x.ndim, index)
