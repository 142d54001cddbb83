title: Wrong results for ordinary inputs
defects:
  - ops: [reduce_max, reduce_min, reduce_window_max, max_pool, vector_norm, cummin, ptp]
    cause: From 4,096 elements up, a NaN is dropped
    repro: jit(jnp.max)(f32([nan] + [0] * 4095))
    right: "nan"
    harm: ordinary
  - ops: [divide]
    cause: Division by a broadcast value multiplies by its reciprocal, which may be flushed
    repro: jit(jnp.divide)(f32([1e38, 1e38]), f32(1e38))[0]
    right: "1.0"
    harm: edge
  - ops: [ftrl]
    cause: x / (y / z) becomes x * z / y, which overflows
    repro: 'jit(lambda x, y, z: x / (y / z))(*f32([1e38, 100, 10]))'
    right: "1e37"
    harm: edge
  - ops: [pow]
    cause: An integer exponent is taken modulo 64
    repro: jit(jnp.power)(i32(2), i32(64))
    right: "0"
    harm: edge
    reported: https://github.com/jax-ml/jax/issues/10692
  - ops: [mod, divmod]
    cause: A zero remainder takes the dividend's sign
    repro: jit(jnp.mod)(f32(-4), f32(2))
    right: "0.0"
    harm: zero
    reported: https://github.com/jax-ml/jax/issues/40028
  - ops: [floor_divide, divmod]
    cause: A zero quotient takes the divisor's sign
    repro: jit(jnp.floor_divide)(f32(-1), f32(-2))
    right: "0.0"
    harm: zero
    reported: https://github.com/jax-ml/jax/pull/40170
  - ops: [pow_integer_exponent]
    cause: The exponent is rounded to the base's dtype, which loses its parity
    repro: jit(jnp.power)(f32(-1), i32(2**24 + 1))
    right: "-1.0"
    harm: edge
    documented: https://docs.jax.dev/en/latest/_autosummary/jax.lax.pow.html
  - ops: [cast_through_float]
    cause: A cast from float64 to bfloat16 rounds twice
    repro: 'jit(lambda x: x.astype(bf16))(f64(1.58984372)).astype(f32)'
    right: "1.5859375"
    harm: digits
    documented: https://openxla.org/stablehlo/spec#convert
  - ops: [view]
    cause: A view as complex numbers is computed, which loses -0 and spreads a NaN to the other part
    repro: 'jit(lambda x: x.view(c64))(f32([0, -0.0]))[0].imag'
    right: "-0.0"
    harm: zero
  - ops: [modf]
    cause: The fraction is a difference, which is NaN at infinity and never -0
    repro: jit(jnp.modf)(f32(inf))[0]
    right: "0.0"
    harm: edge
  - ops: [spacing]
    cause: In float16 the result at -inf is infinite
    repro: jit(jnp.spacing)(f16(-inf))
    right: "nan"
    harm: edge
    searched: 2026-12-29
  - ops: [pmax, pmin, reduce_max, reduce_min]
    cause: A maximum or minimum across devices drops a NaN
    repro: 'jax.pmap(lambda x: lax.pmax(x, "i"), "i")(f32([0, nan]))[0]'
    right: "nan"
    harm: edge
    searched: 2026-12-29
  - ops: [partition]
    cause: The least integer overflows when it is negated, and is put last
    repro: 'jit(lambda x: jnp.partition(x, 0))(np.int8([0, -128]))[0]'
    right: "-128"
    harm: edge
  - ops: [nanmean]
    cause: Unlike `mean`, it sums and counts in 16 bits
    repro: jit(jnp.nanmean)(np.full(30, 11, bf16))
    right: "11"
    harm: ordinary
    searched: 2026-12-29
  - ops: [select_and_scatter]
    cause: 'With padding, `ge` selects the last of equal maxima, although XLA promises that its first operand is the earlier element'
    repro: 'jit(lambda x, s: jax._src.lax.windowed_reductions._select_and_scatter(x, lax.ge, (2, 2), (1, 1), [(0, 1), (0, 1)], s, f32(0), lax.add))(f32([[0, 3], [3, 0]]), f32([[1, 0], [0, 0]]))[0, 1]'
    right: "1.0"
    harm: edge
    searched: 2026-12-29
