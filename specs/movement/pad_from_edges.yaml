op: pad_from_edges
aliases: [MirrorPad]
extends: _move.yaml
dims:
  s: {rank: [1, 3], min: 1}
attrs:
  mode: {choice: [reflect, symmetric, wrap, edge]}
  lo: {int: [0, 7], per: s}
  hi: {int: [0, 7], per: s}
impl:
  numpy: x[np.ix_(*(np.pad(np.arange(n), widths, mode) for n, *widths in zip(s, lo, hi)))]
  jax: jnp.pad(x, list(zip(lo, hi)), mode)
