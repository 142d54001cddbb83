title: Real functions past the catalog's limit of 16 ULP
defects:
  - ops: [lgamma, loggamma, gamma_logpdf, poisson_logpmf]
    cause: Its error is absolute, so it loses every digit near its roots
    repro: jit(lax.lgamma)(f32(1))
    right: "0.0"
    harm: digits
    reported: https://github.com/jax-ml/jax/issues/21284
  - ops: [digamma]
    cause: Its error is absolute, so it loses every digit near its root
    repro: jit(lax.digamma)(f32(1.45))
    right: "-0.011316376"
    harm: digits
  - ops: [log1p, atanh, log1mexp, xlog1py, random_exponential]
    cause: In float64, about 100 ULP off near 0.41
    repro: jit(jnp.log1p)(f64(-0.41))
    right: "-0.5276327420823719"
    harm: digits
  - ops: [cosh, sinh]
    cause: The error grows with x, to hundreds of ULP in float64
    repro: jit(jnp.cosh)(f64(700))
    right: "5.0711602736750225e+303"
    harm: digits
  - ops: [erfc]
    cause: In float32, tens of ULP off in the tail
    repro: jit(lax.erfc)(f32(8.81))
    right: "1.245799e-35"
    harm: digits
  - ops: [exp2]
    cause: It is exp(x log 2), so the error grows with x, and whole powers are inexact
    repro: jit(jnp.exp2)(bf16(100)).astype(f32)
    right: "1.2676506e+30"
    harm: digits
  - ops: [gamma, factorial]
    cause: It is exp(lgamma(x)), so the error grows with the result
    repro: jit(special.gamma)(f32(33))
    right: "2.6313083e+35"
    harm: digits
  - ops: [erf_inv, random_normal]
    cause: 'It loses digits near 1: in float64, six of them'
    repro: jit(lax.erf_inv)(f64(0.99999999))
    right: "4.052237243268763"
    harm: digits
  - ops: [bessel_i1]
    cause: When it is folded, it is a little over 16 ULP off
    repro: 'jit(lambda: special.i1(f32(7.520714)))()'
    right: "254.49779"
    harm: digits
  - ops: [ndtr]
    cause: The error grows with the square of x in the lower tail
    repro: jit(special.ndtr)(f32(-12.5))
    right: "3.7325644e-36"
    harm: digits
  - ops: [log_ndtr]
    cause: It takes the logarithm of a value that is rounded next to 1
    repro: jit(special.log_ndtr)(f32(5))
    right: "-2.866516e-07"
    harm: digits
  - ops: [logit]
    cause: Near its root it takes the logarithm of a value that is rounded next to 1
    repro: jit(special.logit)(f32(0.4999999))
    right: "-3.5762787e-07"
    harm: digits
  - ops: [expi, exp1]
    cause: The series cancels, at the root of expi and below 1 in exp1
    repro: jit(special.expi)(f32(0.3725))
    right: "-2.8864893e-05"
    harm: digits
    searched: 2026-12-29
