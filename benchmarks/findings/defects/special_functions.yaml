title: Special functions
defects:
  - ops: [bessel_jn]
    cause: 'The recurrence overflows for a small argument: in float32, for ordinary ones'
    repro: 'jit(lambda x: special.bessel_jn(x, v=0))(f32(1))[0]'
    right: "0.7651977"
    harm: ordinary
    reported: https://github.com/jax-ml/jax/issues/12402
  - ops: [polygamma]
    cause: For x below about -9 the terms near the pole are left out
    repro: jit(special.polygamma)(1, f32(-20.5))
    right: "9.821995"
    harm: ordinary
    reported: https://github.com/jax-ml/jax/pull/38085
  - ops: [beta, betaln]
    cause: A negative argument gives NaN or a wrong value when the other is 8 or more
    repro: jit(special.betaln)(f32(8), f32(-20.5))
    right: "-14.066689"
    harm: ordinary
  - ops: [beta]
    cause: It is NaN where a + b is a pole of gamma
    repro: jit(special.beta)(f32(-0.5), f32(-0.5))
    right: "0.0"
    harm: edge
    searched: 2026-12-29
  - ops: [betaln]
    cause: It is NaN where both arguments are 0
    repro: jit(special.betaln)(f32(0), f32(0))
    right: "inf"
    harm: edge
  - ops: [zeta]
    cause: At the pole q = 0 it is NaN, unless x is even
    repro: jit(special.zeta)(f32(1.5), f32(0))
    right: "inf"
    harm: edge
    reported: https://github.com/jax-ml/jax/issues/38271
  - ops: [poch]
    cause: It divides two gammas, which may overflow or be at poles
    repro: jit(special.poch)(f32(40), f32(1))
    right: "40.0"
    harm: ordinary
  - ops: [comb]
    cause: It subtracts log-gammas, which cancel for a large n
    repro: jit(special.comb)(f32(1e10), f32(1))
    right: "1e+10"
    harm: edge
    searched: 2026-12-29
  - ops: [erfcx]
    cause: It multiplies by erfc, which is flushed before the asymptotic series takes over
    repro: jit(special.erfcx)(f32(9.3))
    right: "0.06032075"
    harm: ordinary
    reported: https://github.com/jax-ml/jax/issues/38607
  - ops: [erfcx]
    cause: The factor exp(x^2) overflows just before that series takes over, and just before the result does
    repro: jit(special.erfcx)(f32(9.41928))
    right: "0.059565313"
    harm: ordinary
  - ops: [expn]
    cause: At infinity it gives NaN, and for a huge negative x an infinity
    repro: jit(special.expn)(2, f32(inf))
    right: "0.0"
    harm: edge
    reported: https://github.com/jax-ml/jax/issues/38519
  - ops: [expn]
    cause: Of order 0 it is -inf at -0
    repro: jit(special.expn)(0, f32(-0.0))
    right: "inf"
    harm: edge
  - ops: [expn]
    cause: At 0 it gives 1 / n, not 1 / (n - 1)
    repro: jit(special.expn)(2, f32(0))
    right: "1.0"
    harm: ordinary
  - ops: [expn, exp1, expi, sici]
    cause: In float16 their constants and polynomials overflow
    repro: jit(special.exp1)(f16(1.5))
    right: "0.10002"
    ulps: 16
    harm: ordinary
    searched: 2026-12-29
  - ops: [owens_t]
    cause: The weights of its quadrature promote the result to the default float type
    repro: jit(special.owens_t)(f16(1), f16(1)).itemsize
    right: "2"
    harm: digits
    searched: 2026-12-29
  - ops: [owens_t]
    cause: Its 13 points are too few for a large h
    repro: jit(special.owens_t)(f64(8), f64(0.9))
    right: "3.110480287134859e-16"
    harm: digits
    searched: 2026-12-29
  - ops: [hyp2f1]
    cause: The series is cut off at 250 terms, too few near x = 1
    repro: jit(special.hyp2f1)(*f32([1, 1, 1.5, 0.999]))
    right: "48.69745"
    harm: ordinary
    searched: 2026-12-29
  - ops: [igammac, betainc, beta_cdf, chi2_sf, gamma_sf]
    cause: A small result is taken as 1 minus a large one, and may be negative
    repro: jit(special.gammaincc)(f32(1e-10), f32(0.5))
    right: "5.597736e-11"
    harm: edge
    searched: 2026-12-29
  - ops: [igamma, igammac, betainc]
    cause: The factor in front is the exponential of large terms that cancel
    repro: jit(special.gammaincc)(f32(2e8), f32(2e8))
    right: "0.4999906"
    harm: edge
    searched: 2026-12-29
  - ops: [rel_entr, kl_div]
    cause: It subtracts p log q from p log p, which cancel or overflow
    repro: jit(special.rel_entr)(f32(1e37), f32(1e37))
    right: "0.0"
    harm: edge
  - ops: [rel_entr, kl_div]
    cause: A NaN input gives infinity
    repro: jit(special.rel_entr)(f32(nan), f32(1))
    right: "nan"
    harm: edge
    reported: https://github.com/jax-ml/jax/issues/38262
  - ops: [sph_harm_y]
    cause: The sine of the polar angle comes from its cosine, and is lost near the poles
    repro: 'jit(lambda t: special.sph_harm_y(i32([1]), i32([1]), t, 0 * t, n_max=1))(f32([1e-4]))[0].real'
    right: "-3.454941401675956e-05"
    harm: digits
    searched: 2026-12-29
  - ops: [bernoulli_numbers]
    cause: Its series is cut off early, which leaves six digits in float64
    repro: special.bernoulli(4)[4]
    right: "-0.03333333333333333"
    harm: digits
    searched: 2026-12-29
  - ops: [entr]
    cause: At 0 it gives -0
    repro: jit(special.entr)(f32(0))
    right: "0.0"
    harm: zero
    searched: 2026-12-29
  - ops: [beta, betaln]
    cause: It is NaN at a negative integer, where the poles cancel
    repro: jit(special.betaln)(f32(-5), f32(2))
    right: "-2.9957323"
    harm: edge
    reported: https://github.com/jax-ml/jax/issues/38243
  - ops: [expi]
    cause: At 0 it is NaN in an array
    repro: special.expi(f32([0, 0]))[0]
    right: "-inf"
    harm: edge
  - ops: [hyp2f1]
    cause: For large a and b and a negative x, the terms of its series cancel
    repro: jit(special.hyp2f1)(*f64([100, 100, 1, -0.4]))
    right: "-1.80268401207826e-17"
    ulps: 1000000
    harm: ordinary
  - ops: [hyp2f1]
    cause: At x = 1, where it diverges, a large b can give the infinity the wrong sign
    repro: jit(special.hyp2f1)(*f64([0.5, 86.8, 1, 1]))
    right: "inf"
    harm: edge
  - ops: [sici]
    cause: In bfloat16 its polynomials are evaluated in 16 bits
    repro: jit(special.sici)(np.array(3.9375, bf16))[1]
    right: "-0.130321"
    ulps: 3
    harm: digits
  - ops: [loggamma]
    cause: On its branch cut, an imaginary part of -0 is taken for +0
    repro: jit(special.loggamma)(c64(complex(-0.5, -0.0))).imag
    right: "3.1415927"
    harm: zero
