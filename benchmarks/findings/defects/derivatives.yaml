title: Derivatives
defects:
  - ops: [tanh, gelu_tanh, lstm_cell]
    cause: It is taken as 1 - tanh(x)^2, which cancels
    repro: grad(jnp.tanh)(f32(12))
    right: "1.5100538e-10"
    harm: derivative
    reported: https://github.com/jax-ml/jax/issues/40388
  - ops: [sigmoid, glu, softplus_grad, lstm_cell, silu, logistic_cdf, logistic_sf]
    cause: It is taken as y (1 - y), which cancels
    repro: grad(jax.nn.sigmoid)(f32(30))
    right: "9.357623e-14"
    harm: derivative
    reported: https://github.com/jax-ml/jax/issues/40385
  - ops: [expm1, elu, celu, selu, boxcox, boxcox1p, expon_cdf, gumbel_l_cdf]
    cause: It is taken as y + 1, which cancels
    repro: grad(jnp.expm1)(f32(-30))
    right: "9.357623e-14"
    harm: derivative
    reported: https://github.com/jax-ml/jax/issues/39794
  - ops: [asinh, acosh, acos, hypot, divide, pow, ldexp]
    cause: A square or a product overflows or underflows before the derivative does
    repro: grad(jnp.arcsinh)(f32(1e20))
    right: "1e-20"
    harm: derivative
  - ops: [acosh]
    cause: For a complex value left of the axis it has the wrong sign
    repro: 'grad(lambda z: jnp.arccosh(z).real)(c64(-1 + 1j)).real'
    right: "-0.35157758"
    harm: derivative
  - ops: [sign]
    cause: It is 0 for a complex value
    repro: 'grad(lambda z: jnp.sign(z).real)(c64(1j)).real'
    right: "1.0"
    harm: derivative
  - ops: [ldexp]
    cause: At 0 it is 1, whatever the exponent
    repro: grad(jnp.ldexp)(f32(0), 3)
    right: "8.0"
    harm: derivative
    reported: https://github.com/jax-ml/jax/issues/37992
  - ops: [pow, pow_by_constant]
    cause: That of x^0 is NaN at 0
    repro: grad(jnp.power)(f32(0), f32(0))
    right: "0.0"
    harm: derivative
    reported: https://github.com/jax-ml/jax/issues/12409
  - ops: [clamp]
    cause: With the bounds crossed, the result is the upper one but has no derivative by it
    repro: 'grad(lambda hi: lax.clamp(f32(5), f32(0), hi))(f32(1))'
    right: "1.0"
    harm: derivative
    searched: 2026-12-29
  - ops: [scatter_max, scatter_min]
    cause: A clipped index gives NaN or infinity, and an update that loses leaves a rounding error
    repro: 'grad(lambda u: jnp.zeros(1, f32).at[i32([1])].max(u, mode="clip")[0])(f32([1]))[0]'
    right: "1.0"
    harm: derivative
    reported: https://github.com/jax-ml/jax/issues/40626
  - ops: [cumprod, cumulative_prod, masked_prod]
    cause: Partial products overflow, in an order that the product itself doesn't take
    repro: jax.jvp(jnp.cumprod, [f32([1e-30, 1e-8, 1e20, 1e20])], [f32([1, 0, 0, 0])])[1][3]
    right: "1e+32"
    harm: derivative
    searched: 2026-12-29
  - ops: [cumlogsumexp, logaddexp, logaddexp2]
    cause: The weights come from the rounded result, so they don't add up to 1
    repro: 'grad(lambda x: jnp.logaddexp(x, x))(f32(1e8))'
    right: "1.0"
    harm: derivative
  - ops: [layer_norm, nanmean]
    cause: The gradient of a broadcast is summed in 16 bits
    repro: 'grad(lambda b: (jnp.zeros((7, 10, 6, 6), bf16) + b).astype(f32).sum())(np.zeros(6, bf16))[0]'
    right: "420"
    harm: derivative
    reported: https://github.com/jax-ml/jax/pull/34939
  - ops: [bessel_i0, i0]
    cause: It is a difference that cancels near 0, and is 1 at 0
    repro: grad(special.i0)(f32(0))
    right: "0.0"
    harm: derivative
    reported: https://github.com/jax-ml/jax/issues/39797
  - ops: [digamma]
    cause: It is polygamma, which is wrong below about -9
    repro: grad(lax.digamma)(f32(-20.5))
    right: "9.821995"
    harm: derivative
    reported: https://github.com/jax-ml/jax/issues/37635
  - ops: [boxcox, boxcox1p]
    cause: By the power it is 0 at 0, and cancels nearby
    repro: grad(special.boxcox, 1)(f32(2), f32(0))
    right: "0.2402265"
    harm: derivative
    searched: 2026-12-29
  - ops: [beta, betaln]
    cause: For huge arguments it is twice too large, or worse
    repro: grad(special.betaln)(f32(1e19), f32(2e17))
    right: "-0.019802627"
    harm: derivative
  - ops: [log_ndtr]
    cause: Far down the tail it is the exponential of a difference that cancels
    repro: grad(special.log_ndtr)(f32(-17410.541))
    right: "17410.541"
    harm: derivative
  - ops: [spence, sinc, betainc, xlogy, xlog1py, owens_t]
    cause: A branch that is not taken, or a step that overflows, makes it NaN or infinite
    repro: grad(special.spence)(f32(1.02))
    right: "-0.9901314"
    harm: derivative
    searched: 2026-12-29
  - ops: [sinc]
    cause: Near 0 the two terms of the quotient rule cancel, and leave a huge value
    repro: grad(jnp.sinc)(f32(2.120035e-17))
    right: "-6.9746355e-17"
    harm: derivative
  - ops: [masked_variance]
    cause: A huge element that `where` leaves out makes the gradient of the others NaN
    repro: 'grad(lambda x: jnp.var(x, where=np.array([True, True, False])))(f32([1, 2, 3e38]))[0]'
    right: "-0.5"
    harm: derivative
  - ops: [polyfit]
    cause: It goes through the singular vectors, and is wrong or NaN where two singular values are equal
    repro: 'grad(lambda x: jnp.polyfit(x, f32([0, 1, 2]), 1)[0])(f32([-1, 0, 1]))[0]'
    right: "0.5"
    harm: derivative
  - ops: [cholesky_of_a_triangle]
    cause: It depends on the triangle that the function never reads
    repro: 'abs(grad(lambda a: jax.scipy.linalg.cholesky(a).sum())(f32([[4, 1], [1, 3]]))[1, 0])'
    right: "0.0"
    harm: derivative
    reported: https://github.com/jax-ml/jax/issues/40421
  - ops: [eigh_tridiagonal]
    cause: Forward mode differentiates the ends of the bisection, and not the eigenvalue that they close in on
    repro: 'jax.jacfwd(lambda d: jax.scipy.linalg.eigh_tridiagonal(d, f32([1]), eigvals_only=True))(f32([0, 1]))[0, 0]'
    right: "0.7236068"
    harm: derivative
    searched: 2026-12-31
  - ops: [sph_harm_y]
    cause: The sine of the polar angle is a square root, so at a pole it is NaN
    repro: 'jax.jacfwd(lambda t: special.sph_harm_y(i32([1]), i32([1]), t, f32([0]), n_max=1).real)(f32([0]))[0, 0]'
    right: "-0.34549415"
    harm: derivative
  - ops: [lstsq]
    cause: It goes through the derivative of an SVD, which divides by the gaps between singular values
    repro: 'grad(lambda a: jnp.linalg.lstsq(a, f32([1, 1]))[0][0])(np.eye(2, dtype=f32))[0, 0]'
    right: "-1.0"
    harm: derivative
  - ops: [spence]
    cause: At 1 the value is a constant, so the derivative is 0
    repro: grad(special.spence)(f32(1))
    right: "-1.0"
    harm: derivative
