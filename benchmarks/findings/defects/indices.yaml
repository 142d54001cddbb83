title: Indices
defects:
  - ops: [gather_by_any_integer]
    cause: An index is cut to int32 before it is clamped
    repro: 'jit(lambda x, i: x[i])(f32([1, 2, 3]), np.int64([2**32]))[0]'
    right: "3.0"
    harm: edge
    searched: 2026-12-29
  - ops: [scatter_by_any_integer]
    cause: The bound that an index is clipped to wraps in the index's dtype
    repro: 'jit(lambda x, i: lax.scatter_add(x, i, f32([1]), lax.ScatterDimensionNumbers((), (0,), (0,)), mode="clip"))(jnp.zeros(257, f32), np.int8([[5]])).argmax()'
    right: "5"
    harm: ordinary
  - ops: [dynamic_slice_by_any_integer]
    cause: The length that is added to a negative start wraps in the start's dtype
    repro: 'jit(lambda x, i: lax.dynamic_slice_in_dim(x, i, 1))(jnp.arange(200), np.int8(-1))[0]'
    right: "199"
    harm: ordinary
  - ops: [one_hot_by_any_integer]
    cause: The classes are counted in the index's dtype, so several match
    repro: jit(jax.nn.one_hot, static_argnums=1)(np.uint8(0), 257).sum()
    right: "1.0"
    harm: ordinary
  - ops: [switch_by_any_integer]
    cause: The index is cut to int32 before it is clamped
    repro: 'jit(lambda i: lax.switch(i, [lambda: 0, lambda: 1]))(np.int64(2**32))'
    right: "1"
    harm: edge
    searched: 2026-12-29
  - ops: [nonzero]
    cause: An empty array ignores `fill_value`
    repro: 'jit(lambda x: jnp.nonzero(x, size=1, fill_value=-1))(f32([]))[0][0]'
    right: "-1"
    harm: edge
  - ops: [top_k]
    cause: The two zeros are not taken as equal, so the later one can come first
    repro: 'jit(lambda x: lax.top_k(x, 1))(f32([-0.0, 0.0]))[1][0]'
    right: "0"
    harm: zero
    searched: 2026-12-29
