title: Overflow and underflow before the result does
defects:
  - ops: [bessel_i0, bessel_i1, i0, expi]
    cause: The factor exp(x) overflows first, and an infinite x gives NaN
    repro: jit(special.i0)(f32(90))
    right: "5.1392386e+37"
    harm: edge
    reported: https://github.com/jax-ml/jax/issues/39770
  - ops: [boxcox, boxcox1p]
    cause: The power overflows, or its logarithm underflows, before the division
    repro: jit(special.boxcox1p)(f32(1e-20), f32(1e-20))
    right: "1e-20"
    harm: edge
    searched: 2026-12-29
  - ops: [log_ndtr]
    cause: The square overflows before it is halved
    repro: jit(special.log_ndtr)(f32(-2e19))
    right: "-2e+38"
    harm: edge
  - ops: [spence, betaln]
    cause: The reciprocal of a huge x is flushed
    repro: jit(special.spence)(f32(1e38))
    right: "-3829.6155"
    harm: edge
    reported: https://github.com/jax-ml/jax/issues/40652
  - ops: [igamma]
    cause: For a tiny a, the factor in front is flushed before it is divided by a
    repro: jit(special.gammainc)(f32(1.5e-38), f32(0.9))
    right: "1.0"
    harm: edge
    searched: 2026-12-29
  - ops: [zeta]
    cause: For a large x, an overflow meets an underflow
    repro: jit(special.zeta)(f32(1e10), f32(1))
    right: "1.0"
    harm: edge
    reported: https://github.com/jax-ml/jax/issues/3758
  - ops: [zeta, polygamma, digamma]
    cause: For a large q, the power is flushed before it is multiplied by q
    repro: jit(special.zeta)(f32(2), f32(1e20))
    right: "1e-20"
    harm: edge
