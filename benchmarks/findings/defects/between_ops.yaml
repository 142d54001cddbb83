title: Between ops
note: '[`difftest fuzz`](how-it-works/fuzzing.md) finds these. Each is right when its ops are run one by one.'
defects:
  - ops: [dynamic_slice, dynamic_index, move_window]
    cause: '`algsimp` merges a slice of a slice, and doesn''t clamp each start on its own'
    repro: 'jit(lambda x, i, j: lax.dynamic_slice(lax.dynamic_slice(x, [i], [2]), [j], [1]))(f32([0, 1, 2]), 0, 2)[0]'
    right: "1.0"
    harm: ordinary
    reported: https://github.com/jax-ml/jax/issues/40849
  - ops: [gather_windows]
    cause: The same, once each gather has become a slice
    repro: 'jit(lambda x, i, j: lax.gather(lax.gather(x, i, d := lax.GatherDimensionNumbers((0,), (), (0,)), (2,), mode="clip"), j, d, (1,), mode="fill"))(f32([0, 1, 2]), i32([2]), i32([0]))[0]'
    right: "1.0"
    harm: ordinary
  - ops: [clamp, maximum]
    cause: '`algsimp` takes max(lo, clamp(lo, x, hi)) for the clamp, which it isn''t if the bounds are crossed'
    repro: 'jit(lambda x, lo, hi: jnp.maximum(lo, lax.clamp(lo, x, hi)))(*f32([1, 1, 0]))'
    right: "1.0"
    harm: edge
  - ops: [move_window, reduce_max, convolve]
    cause: After `fusion`, an update is made in place while it still reads its operand through a change of shape
    repro: 'jit(lambda x, i, j: lax.dynamic_update_slice(x, jnp.flip(lax.dynamic_slice(x, i, [1, 2])), j).max(0))(f32([[0, 0, 1]]), [0, 1], [0, 1])[2]'
    right: "0.0"
    harm: ordinary
  - ops: [round_decimals, reduce_prod]
    cause: After `fusion`, a product of scaled values overflows, as if the scale were applied last
    repro: 'jit(lambda x: jnp.round(x, 4).prod())(f32([1, 1, 1, 20, 40, 50, 5, 20]))'
    right: "4e+06"
    harm: ordinary
    searched: 2026-12-29
  - ops: [count_nonzero, bitwise_and]
    cause: After `fusion`, with x64 on, a count that is also an output kills the process
    repro: 'jit(lambda x, y: (n := x.sum(0).astype(i32), n & y))(np.zeros((2, 2), bool), i32([0, 0]))[1][0]'
    right: "0"
    harm: fatal
  - ops: [integer_pow, mulhi]
    cause: After `fusion`, the emitter has no rule for mulhi
    repro: 'jit(lambda x: lax.mulhi(x**2, x**2))(i32(1))'
    right: "0"
    harm: exception
  - ops: [softmax, multiply]
    cause: The maximum is taken of rounded products and subtracted from fused ones, so products past about 1e9 give NaN
    repro: 'jit(lambda x, y: jax.nn.softmax(x * y))(np.full(40, 100001, f32), f32(77777))[0]'
    right: "0.025"
    harm: edge
    reported: https://github.com/jax-ml/jax/issues/37234
  - ops: [matmul, reduce_sum]
    cause: After `dot-library-rewriter`, a product with a constant of equal elements that is then summed gives zeros
    repro: 'jit(lambda x: (x @ jnp.full((2, 1024), 2.375, f32)).sum())(f32([[0, 0], [0, 0], [0, 0], [0, 1]]))'
    right: "2432.0"
    harm: ordinary
  - ops: [multiply, reduce_sum, vector_norm]
    cause: A sum of products at rank 7, with an axis of length 1, kills the process
    repro: 'jit(lambda x, y: (x * y).sum(3))(*np.ones((2, 2, 1, 3, 2, 8, 8, 8), f32)).max()'
    right: "2.0"
    harm: fatal
    reported: https://github.com/jax-ml/jax/issues/40412
  - ops: [multiply, abs]
    cause: '`algsimp` drops the absolute value of a square, although an integer square may wrap to a negative number'
    repro: 'jit(lambda x: jnp.abs(x * x))(i32(50000))'
    right: "1794967296"
    harm: edge
    documented: https://openxla.org/stablehlo/spec#errors
  - ops: [multiply, reduce_sum]
    cause: After `dot-library-rewriter`, a sum of products at rank 8, with a broadcast operand, gives stray values
    repro: 'jit(lambda x, y: (x * y).sum(3))(np.ones((2, 11), f32), np.ones((1, 8, 1, 8, 3, 1, 2, 11), f32)).min()'
    right: "8.0"
    harm: ordinary
  - ops: [broadcast_in_dim, reduce_sum]
    cause: The threads that sum a large broadcast write to each other's partial sums, so the result varies from run to run
    repro: 'max(map(jit(lambda x: jnp.broadcast_to(x, (2, 1024, 1024)).sum()), np.ones((200, 1024, 1), f32)))'
    right: "2097152.0"
    harm: ordinary
    reported: https://github.com/tensorflow/tensorflow/issues/126812
  - ops: [cast, reduce_max]
    cause: After `dot-library-rewriter`, a cast to int8 that feeds a long reduction rounds to nearest instead of toward zero
    repro: 'jit(lambda x: x.astype(np.int8).max())(np.full(4096, 0.6, f32))'
    right: "0"
    harm: ordinary
    searched: 2026-12-29
  - ops: [cast, bitwise_and]
    cause: After `fusion`, a cast from int32 to int16 that feeds a bitwise and kills the process
    repro: 'jit(lambda x, y: x.astype(np.int16) & y)(i32([0, 0]), np.int16([0, 0]))[0]'
    right: "0"
    harm: fatal
  - ops: [reduce_window_sum, cumsum]
    cause: '`algsimp` folds the negative padding of one window into the padding of the next, so cropped elements come back'
    repro: 'jit(lambda x: lax.cumsum(lax.reduce_window(x, f32(0), lax.add, [1, 1], [1, 1], [(0, 0), (-1, 1)]), 1))(f32([[1, 0]]))[0, 0]'
    right: "0.0"
    harm: ordinary
    reported: https://github.com/openxla/xla/issues/48715
  - ops: [square, signbit]
    cause: '`algsimp` takes an integer square to be never less than zero, although it may wrap'
    repro: 'jit(lambda x: i32(1) * (x * x < 0))(i32(50000))'
    right: "1"
    harm: edge
    documented: https://openxla.org/stablehlo/spec#errors
  - ops: [exp, vonmises_pdf]
    cause: Where a scalar condition selects a constant NaN, the exponential of it is never written, and the result is whatever was in memory
    repro: 'np.isnan(jit(lambda x, k: jnp.exp(jnp.where(k > 0, x, np.nan)))(np.ones(1000, f32), f32(0))).all()'
    right: "True"
    harm: ordinary
