title: Programs on a mesh
note: >-
  `fuzz --mode sharded` found these in an hour on each of JAX 0.10.2 and 0.12.2, but for the first two, which came from
  `trace`. It also met many that are listed under folded constants and sharded programs, and under crashes. The causes
  are model-labelled: they are inferred from the shrunk programs, and not from XLA's source.
defects:
  - ops: [scatter]
    cause: A shift by one place, followed by a write to the last element, spoils the end of the first shard
    repro: 'jit(lambda x: (lambda q: q.at[:-1].set(q[1:]).at[-1].set(-1))(split(x, 0)))(f32([0, 1, 2, 3]))[1]'
    right: "2.0"
    harm: ordinary
    searched: 2026-12-31
  - ops: [ppermute]
    cause: The order of several axes is ignored, so values go to other devices. A later JAX refuses any order but the mesh's.
    repro: 'permuted(f32([5, 0, 0, 0]), ("b", "a"), [(0, 1)], if_refused=f32([0, 0, 5, 0]))[2]'
    right: "5.0"
    harm: ordinary
    searched: 2026-12-31
  - ops: [scatter_add_windows]
    cause: With its indices split along the index vector, a scatter loses the operand's values in a later shard
    repro: 'jit(lambda x, i, u: on((2, 2), lax.scatter_add(x, on((2, 2), on((2, 2), i), "b", "a"), u, lax.ScatterDimensionNumbers((1,), (), (0,)), mode="drop"), "a"))(i32([0, 1]), i32([[0], [0]]), i32([[0], [0]]))[1]'
    right: "1"
    harm: ordinary
    searched: 2026-12-31
  - ops: [scatter_add, scatter_max, scatter_min]
    cause: On a mesh with a spare axis, the padding of indices or updates that are split unevenly is scattered too
    repro: 'jit(lambda x, i: x.at[on((2, 2), on((2, 2), i), "a")].add(jnp.full(3, 3.5, f32), mode="drop"))(f32([20]), i32([0, 0, 0]))[0]'
    right: "30.5"
    harm: ordinary
    searched: 2026-12-31
  - ops: [scatter_mul, scatter]
    cause: A scatter whose result is split, and whose operand comes whole from another op, reads the wrong part of it
    repro: 'jit(lambda x, i, u: split(lax.reshape(x, (2, 4)).at[:, i].multiply(u, mode="drop"), 1))(i32([[0, 0], [0, 0], [0, 0], [1, 0]]), i32([0]), i32([[0], [0]]))[1, 2]'
    right: "1"
    harm: ordinary
    searched: 2026-12-31
  - ops: [gather_windows, scatter_add_windows]
    cause: With the operand split and the indices split along the index vector, the partitioner writes an invalid broadcast
    repro: 'jit(lambda x, i: lax.gather(on((2, 2), x, None, "a"), on((2, 2), i, "b"), lax.GatherDimensionNumbers((0, 1), (), (0, 1)), (1, 1), mode="clip"))(f32([[1, 2]]), i32([0, 1]))[0, 0]'
    right: "2.0"
    harm: exception
    searched: 2026-12-31
  - ops: [reduce_window_max, reduce_window_sum, reduce_window_min]
    cause: A strided window with low padding takes the wrong elements when its result has fewer than there are shards
    repro: 'jit(lambda x: split(lax.reduce_window(x, f32(-inf), lax.max, [2], [3], [(1, 0)]), 0))(f32([0, 1, 0]))[0]'
    right: "0.0"
    harm: ordinary
    searched: 2026-12-31
  - ops: [reduce_window_variadic, reduce_window_max, reduce_window_min]
    cause: The operands of a window over several arrays are given different shardings. The forward derivative of a max is such a window.
    repro: 'jit(lambda x, t: jax.jvp(lambda x: on((2,), on((2,), lax.reduce_window(on((2,), x, None, "a"), f32(-inf), lax.max, (1, 1), (1, 1), "VALID"), "a")), [x], [t])[1])(f32([[0, 0]]), f32([[1, 1]]))[0, 0]'
    right: "1.0"
    harm: fatal
    searched: 2026-12-31
  - ops: [reduce_window_sum]
    cause: The partitioner aborts on a window over a dilated operand whose high edge is cropped
    repro: 'jit(lambda x: split(lax.reduce_window(x, f32(0), lax.add, [1], [1], [(0, -1)], [2], [1]), 0))(f32([1, 2, 3]))[2]'
    right: "2.0"
    harm: fatal
    searched: 2026-12-31
  - ops: [conv_batch_groups]
    cause: On a mesh with a spare axis, a convolution in batch groups loses terms if its kernel's input features are split
    repro: 'jit(lambda x, w: lax.conv_general_dilated(x, on((2, 2), w, None, "a"), [1], "SAME", batch_group_count=2))(*[f32([[[0], [0]], [[0], [1]]])] * 2)[0, 1, 0]'
    right: "1.0"
    harm: ordinary
    searched: 2026-12-31
  - ops: [conv_general]
    cause: A convolution with both dilations and an unevenly split result takes the wrong taps
    repro: 'jit(lambda x, w: on((3,), on((3,), lax.conv_general_dilated(x, w, [1], [(0, 4)], [3], [3]), None, None, "a")))(np.eye(7, dtype=f32)[None, 6:], np.eye(8, dtype=f32)[None, 6:7])[0, 0, 1]'
    right: "0.0"
    harm: ordinary
    searched: 2026-12-31
  - ops: [sort_by_keys]
    cause: The partitioner aborts on the gradient of a sort of several operands whose axis has fewer elements than shards
    repro: 'jit(lambda x, y, t: jax.vjp(lambda x: on((2,), on((2,), lax.sort((x, x, y), 0, num_keys=1)[0], "a")), x)[1](t)[0])(f32([0]), i32([0]), f32([1]))[0]'
    right: "1.0"
    harm: fatal
    searched: 2026-12-31
  - ops: [neg]
    cause: 'Any op: the partitioner aborts when a value moves between uneven shardings on a mesh of 2 by 3'
    repro: 'jit(lambda x: on((2, 3), on((2, 3), -on((2, 3), on((2, 3), x), None, "a"), ("a", "b"))))(np.ones((4, 1), f32))[0, 0]'
    right: "-1.0"
    harm: fatal
    searched: 2026-12-31
  - ops: [pad_from_edges]
    cause: The concatenation in a pad that reflects gets operands of the wrong size on a mesh of two axes
    repro: 'jit(lambda x: on((2, 2), jnp.pad(on((2, 2), on((2, 2), x), "b", "a"), [(0, 1), (0, 1)], "reflect"), "a"))(f32([[1, 2]]))[1, 2]'
    right: "1.0"
    harm: exception
    reported: https://github.com/jax-ml/jax/issues/39301
  - ops: [slice, dynamic_update_slice, dynamic_slice]
    cause: After a value has been gathered for a slice, its next user is given that slice in place of all of it
    repro: 'jit(lambda x, i, u: (lambda x: (on((2,), x[:5]), on((2,), lax.dynamic_update_slice(x, u, [i]))))(split(x, 0)))(np.zeros(6, f32), i32(0), f32([1]))[1][0]'
    right: "1.0"
    harm: exception
    searched: 2026-12-31
  - ops: [pad]
    cause: With interior padding and a split result, the partitioner works out shards of the wrong size and fails the verifier
    repro: 'jit(lambda x: split(lax.pad(on((2,), x), f32(0), [(0, 0, 2)]), 0))(f32([1, 2]))[3]'
    right: "2.0"
    harm: exception
    searched: 2026-12-31
  - ops: [with_sharding_constraint, psum, all_gather, all_to_all, axis_index]
    cause: Outside `jit`, an empty array that is split can't be read back
    repro: np.asarray(split(np.zeros((4, 0), f32), 0)).size
    right: "0"
    harm: exception
  - ops: [dct]
    cause: With one axis of the operand split and another of the result, a product gets operands of different shapes
    repro: 'jit(lambda x: split(jax.scipy.fft.dct(split(x, 0, 3)), 2, 3))(np.ones((7, 3, 3), f32))[0, 0, 0]'
    right: "6.0"
    harm: exception
  - ops: [conv_widening]
    cause: When it pads the shards of a convolution that widens its operands, the partitioner mixes their two dtypes
    repro: 'jit(lambda x, w: lax.conv_general_dilated(split(x, 2, 4), split(w, 2, 4), [1], "SAME", None, [3], preferred_element_type=f32))(np.ones((1, 1, 2), f16), np.ones((2, 1, 2), f16)).sum()'
    right: "2.0"
    harm: exception
