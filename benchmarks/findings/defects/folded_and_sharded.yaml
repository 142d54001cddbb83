title: Folded constants and sharded programs
defects:
  - ops: [clz]
    cause: Folding counts the zeros of a negative number that is widened to 64 bits
    repro: 'jit(lambda: lax.clz(i32(-1)))()'
    right: "0"
    harm: ordinary
  - ops: [conv, conv_general, conv2d_nhwc]
    cause: Folding saturates an integer convolution, which wraps when it is run
    repro: 'jit(lambda: lax.conv_general_dilated(i32([[[2]]]), i32([[[2 * 10**9]]]), [1], "SAME", None, [2]))()[0, 0, 0]'
    right: "-294967296"
    harm: edge
    documented: https://openxla.org/stablehlo/spec#errors
  - ops: [conv_feature_groups]
    cause: Groups that are split unevenly are mixed up
    repro: 'jit(lambda x, w: split(lax.conv_general_dilated(split(x, 1, 3), split(w, 0, 3), [1], "SAME", feature_group_count=2), 1, 3))(f32([[[0], [0], [0], [1]]]), np.ones((4, 2, 1), f32))[0, 2, 0]'
    right: "1.0"
    harm: ordinary
  - ops: [max_pool_grad]
    cause: A window that crosses two shards loses its gradient
    repro: 'jit(lambda x, g: jax.vjp(lambda x: lax.reduce_window(x, -inf, lax.max, [2], [1], "SAME"), split(x, 0))[1](split(g, 0))[0])(f32([0, 0, 0]), f32([0, 1, 0]))[1]'
    right: "1.0"
    harm: ordinary
  - ops: [scatter_max, scatter_min, scatter_add]
    cause: An operand that is split unevenly has one of its elements copied to another place
    repro: 'jit(lambda x, i, u: split(x, 0, 3).at[i].max(u))(f32([0, 0, 0, 1]), i32([3]), f32([0]))[1]'
    right: "0.0"
    harm: ordinary
  - ops: [scatter_max, scatter_min]
    cause: A NaN among updates that are split is dropped
    repro: 'jit(lambda x, i, u: x.at[i].max(split(u, 0)))(f32([0]), i32([0, 0]), f32([nan, 0]))[0]'
    right: "nan"
    harm: edge
    searched: 2026-12-29
  - ops: [neg, gelu, gelu_tanh, leaky_relu, frexp, expm1]
    cause: 'Any op: an axis that is split into more parts than it has elements loses -0'
    repro: 'jit(lambda x: split(-split(x, 0, 4), 0, 4)[1, 0])(np.zeros((2, 5), f32))'
    right: "-0.0"
    harm: zero
    searched: 2026-12-29
  - ops: [move_window, dynamic_update_slice]
    cause: The start of an update is not clamped
    repro: 'jit(lambda x, i: split(lax.dynamic_update_slice(split(x, 0, 3), f32([1]), [i]), 0, 3))(f32([0, 0, 0]), i32(3))[2]'
    right: "1.0"
    harm: ordinary
    reported: https://github.com/openxla/xla/issues/49118
  - ops: [dynamic_slice, gather_windows]
    cause: The start of a slice is clamped for each shard, and not for the whole
    repro: 'jit(lambda x, i: split(lax.dynamic_slice(split(x, 0), [i], [6]), 0))(np.arange(8, dtype=f32), i32(7))[0]'
    right: "2.0"
    harm: ordinary
    reported: https://github.com/openxla/xla/issues/49122
  - ops: [slice]
    cause: A strided slice of an axis that is split into more parts than it has elements reads the wrong one
    repro: 'jit(lambda x: lax.slice(split(x, 0, 4), [1], [2], [3]))(f32([0, 1]))[0]'
    right: "1.0"
    harm: ordinary
    searched: 2026-12-29
  - ops: [pad]
    cause: With interior padding, a shard of one element may get an element of the operand for the padding value
    repro: 'jit(lambda x: split(lax.pad(x, f32(1), [(1, 0, 1)]), 0))(f32([5]))[0]'
    right: "1.0"
    harm: ordinary
    searched: 2026-12-29
  - ops: [pad, reduce_window_sum]
    cause: A pad that shifts an axis, adding at one end what it crops at the other, is dropped if only its result is split
    repro: 'jit(lambda x: split(lax.pad(x, f32(0), [(1, -1, 0)]), 0, 4))(f32([2, 3, 4]))[1]'
    right: "2.0"
    harm: ordinary
    searched: 2026-12-29
  - ops: [reciprocal_grad, sigmoid_grad]
    cause: Two constant factors are multiplied first, and their product overflows or is flushed
    repro: 'jit(lambda x: x * f32(1e30) * f32(1e30))(f32(1e-30))'
    right: "1e30"
    harm: edge
  - ops: [total_order]
    cause: When it is folded, the total order takes the two zeros for equal
    repro: 'jit(lambda: lax.lt_to_p.bind(f32(-0.0), f32(0)))()'
    right: "True"
    harm: zero
  - ops: [sign, asinh]
    cause: When it is folded, the sign of -0 is +0
    repro: 'jit(lambda: lax.sign(f32(-0.0)))()'
    right: "-0.0"
    harm: zero
