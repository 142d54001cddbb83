op: psum
aliases: [all_reduce]
extends: _arithmetic.yaml
impl:
  numpy: np.stack([x.sum(0, x.dtype)] * 4)
  jax: "sharded.each(lambda x: lax.psum(x, 'i'), x)"
