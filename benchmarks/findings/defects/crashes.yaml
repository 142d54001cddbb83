title: Crashes, hangs and exceptions
defects:
  - ops: [gcd, lcm]
    cause: The least integer has no absolute value, so Euclid's loop never ends
    repro: jit(jnp.gcd)(i32(-2**31), i32(6))
    right: "2"
    harm: fatal
    reported: https://github.com/jax-ml/jax/issues/40840
  - ops: [exp1, expi, expn]
    cause: Every branch runs on every element, and the continued fraction doesn't converge for a small one
    repro: jit(special.exp1)(f32([1e-30, 3]))[1]
    right: "0.013048381"
    harm: fatal
  - ops: [igamma, igammac]
    cause: The series takes more steps the larger a is, with no limit
    repro: jit(special.gammainc)(f64(1e30), f64(1e30)) <= 1
    right: "True"
    harm: fatal
  - ops: [loggamma]
    cause: A negative real part is walked up to zero in steps of one
    repro: jit(special.loggamma)(c64(-1e18 + 1j)).imag
    right: "-3.1415927e+18"
    harm: fatal
    searched: 2026-12-29
  - ops: [reduce_window_sum, reduce_window_max, reduce_window_min]
    cause: With windows and strides of 1, the simplifier ignores negative padding and aborts
    repro: 'jit(lambda x: lax.reduce_window(x, f32(0), lax.add, [1], [1], [(-1, 0)]))(f32([1, 2]))[0]'
    right: "2.0"
    harm: fatal
    reported: https://github.com/openxla/xla/issues/48719
  - ops: [gather_by_any_integer, bincount]
    cause: An axis too long for the index's dtype is refused, although the index is in range
    repro: 'jit(lambda x, i: x[i])(jnp.zeros(200), np.int8([0]))[0]'
    right: "0.0"
    harm: exception
  - ops: [conv_general, conv_batch_groups, reduce_window_max, reduce_window_variadic, scatter_by_any_integer]
    cause: The partitioner aborts on some convolutions, windows and scatters
    repro: 'jit(lambda x, w: lax.conv_general_dilated(split(x, 2), split(w, 2), [1], [(-1, 2)], [2], [2]))(f32([[[1, 2, 3]]]), f32([[[1, 10]]]))[0, 0, 1]'
    right: "32.0"
    harm: fatal
    searched: 2026-12-29
  - ops: [rfftn, idct, dct, irfftn]
    cause: The partitioner hands an FFT a layout that it can't take
    repro: 'jit(lambda x: split(jnp.fft.rfftn(split(x, 1, 4)), 1, 4))(np.zeros((1, 4), f32))[0, 0].real'
    right: "0.0"
    harm: exception
  - ops: [mulhi]
    cause: It doesn't compile in a program with several devices or another layout
    repro: 'jit(lambda x: lax.mulhi(split(x, 0), x))(i32([2**30, 1]))[0]'
    right: "268435456"
    harm: exception
  - ops: [interp]
    cause: In bfloat16 it asks NumPy for the limits of a type that NumPy lacks
    repro: jit(jnp.interp)(bf16(0.5), np.array([0, 1], bf16), np.array([0, 2], bf16))
    right: "1"
    harm: exception
  - ops: [map]
    cause: With `batch_size`, an empty row leads to a division by zero
    repro: 'lax.map(lambda x: x, jnp.zeros((5, 0)), batch_size=3).size'
    right: "0"
    harm: exception
  - ops: [all_gather, psum_scatter]
    cause: An empty axis gives a module that fails its verifier
    repro: 'jax.pmap(lambda x: lax.all_gather(x, "i", tiled=True), "i")(np.zeros((2, 0), f32)).size'
    right: "0"
    harm: exception
    searched: 2026-12-29
  - ops: [pad]
    cause: The gradient by the padding value alone fails inside JAX
    repro: 'grad(lambda v: lax.pad(f32([1]), v, [(1, 0, 0)]).sum())(f32(1))'
    right: "1.0"
    harm: exception
  - ops: [reduce_variadic, reduce_window_variadic]
    cause: A derivative fails inside JAX if one operand is an integer
    repro: 'grad(lambda x: lax.reduce((x, i32([1, 2])), (f32(0), i32(0)), lambda a, b: (a[0] + b[0], a[1] + b[1]), [0])[0])(f32([1, 2]))[0]'
    right: "1.0"
    harm: exception
    reported: https://github.com/jax-ml/jax/pull/39809
  - ops: [with_sharding_constraint]
    cause: A result whose axis is split unevenly may be half joined, and then can't be returned
    repro: 'jit(lambda x: split(x, 0, 4))(np.ones(6, f32))[0]'
    right: "1.0"
    harm: exception
    searched: 2026-12-29
  - ops: [bitcast_to_wider]
    cause: Under `vmap` over the last axis, the batch is taken for the axis that the cast removes
    repro: 'jit(jax.vmap(lambda x: lax.bitcast_convert_type(x, i32), 1))(np.int16([[1, 2], [0, 0]]))[1]'
    right: "2"
    harm: exception
    searched: 2026-12-29
  - ops: [pad]
    cause: The partitioner aborts on a pad that crops the low edge and has interior padding
    repro: 'jit(lambda x: split(lax.pad(split(x, 0), f32(1), [(-1, 0, 1)]), 0))(f32([2, 3]))[1]'
    right: "3.0"
    harm: fatal
    searched: 2026-12-29
  - ops: [scatter, pad]
    cause: With updates that are split unevenly, a scatter into a pad that crops and has interior padding fails the verifier after partitioning
    repro: 'jit(lambda x, v, i, u: lax.pad(x, v, [(-3, -3, 2), (0, 0, 0)]).at[:, i].set(split(u, 0, 3)))(np.zeros((8, 1), f32), f32(0), i32([0]), np.ones((16, 1), f32))[0, 0]'
    right: "1.0"
    harm: exception
    searched: 2026-12-29
  - ops: [reduce_window_max, reduce_window_min]
    cause: The gradient of a window whose padding is negative slices its result out of range
    repro: 'grad(lambda x: lax.reduce_window(x, -inf, lax.max, [2], [1], [(-1, 1)]).sum())(f64([1, 2, 3]))[2]'
    right: "2.0"
    harm: exception
