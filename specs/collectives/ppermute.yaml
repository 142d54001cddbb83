# A device to which nothing is sent gets zeros.
op: ppermute
aliases: [collective_permute]
extends: _collective.yaml
attrs:
  sources: {choice: [[3, 0, 1, 2], [1, 0, 3, 2], [-1, 0, 1, 2], [0, 3, -1, 1], [-1, -1, 0, -1]]}
impl:
  numpy: np.stack([x[source] if source >= 0 else np.zeros_like(x[0]) for source in sources])
  jax: "shard_map(lambda x: lax.ppermute(x, 'i', [(a, b) for b, a in enumerate(sources) if a >= 0]), P('i'), P('i'))(x)"
