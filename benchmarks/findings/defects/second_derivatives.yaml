title: Second derivatives
note: Where a first derivative is wrong the second often is too, and is not listed again.
defects:
- ops: [hypot]
  cause: At equal operands it is 0, since the larger and the smaller are then the same
  repro: grad(grad(jnp.hypot))(f32(1), f32(1))
  right: '0.35355338'
  harm: derivative
- ops: [i0]
  cause: At 0 it is 0
  repro: grad(grad(jnp.i0))(f32(0))
  right: '0.5'
  harm: derivative
- ops: [fresnel]
  cause: At an odd integer it is 0
  repro: 'grad(grad(lambda x: special.fresnel(x)[1]))(f32(1))'
  right: '-3.1415927'
  harm: derivative
  ulps: 100
- ops: [pow_integer_exponent]
  cause: That of x^1 is NaN at 0
  repro: jit(grad(grad(jnp.power)))(f32(0), i32(1))
  right: '0.0'
  harm: derivative
  reported: https://github.com/jax-ml/jax/issues/20574
- ops: [softplus, log_sigmoid]
  cause: It is taken as y (1 - y), which cancels
  repro: grad(grad(jax.nn.softplus))(f32(30))
  right: '9.357623e-14'
  harm: derivative
  ulps: 100
  reported: https://github.com/jax-ml/jax/issues/40387
- ops: [erf, erfc, atan, asinh, acosh, atan2, log1mexp]
  cause: For a huge input, an overflow meets a zero and gives NaN
  repro: grad(grad(lax.erf))(f32(3e38))
  right: '-0.0'
  harm: derivative
  flushed: '0.0'
