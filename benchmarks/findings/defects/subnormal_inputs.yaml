title: Subnormal inputs
note: Flushing a subnormal to zero is documented, and is no finding. These results are neither the true one nor the one for zero.
defects:
  - ops: [pow, pow_by_constant]
    cause: A subnormal base gives an unrelated number
    repro: jit(jnp.power)(f32(1e-38), f32(0.1))
    right: "0.0001584893"
    flushed: "0.0"
    harm: zero
  - ops: [angle, log, pow, rsqrt, atan2, log2, log10]
    cause: Two subnormal parts give NaN
    repro: jit(jnp.angle)(c64(1e-38 + 1e-38j))
    right: "0.7853982"
    flushed: "0.0"
    harm: zero
  - ops: [cbrt]
    cause: A subnormal gives an unrelated number
    repro: jit(jnp.cbrt)(f32(1e-38))
    right: "2.1544347e-13"
    flushed: "0.0"
    harm: zero
    reported: https://github.com/jax-ml/jax/issues/37761
  - ops: [frexp]
    cause: Every subnormal is split as if it were the least one
    repro: jit(jnp.frexp)(f32(1e-38))[1]
    right: "-126"
    flushed: "0"
    harm: zero
    reported: https://github.com/jax-ml/jax/issues/19689
  - ops: [ldexp]
    cause: A subnormal is returned as it is, whatever the exponent
    repro: jit(jnp.ldexp)(f32(1e-38), i32(100))
    right: "1.2676505e-08"
    flushed: "0.0"
    harm: zero
  - ops: [spacing]
    cause: Every subnormal gap is given as the least one
    repro: jit(jnp.spacing)(f32(1e-32))
    right: "7.34684e-40"
    flushed: "0.0"
    harm: zero
    searched: 2026-12-29
  - ops: [atan2]
    cause: In float64, a positive subnormal over a negative number gives -pi
    repro: jit(jnp.arctan2)(f64(1e-308), f64(-2))
    right: "3.141592653589793"
    harm: zero
  - ops: [log, logit, xlogy]
    cause: When it is folded in an array, every subnormal has the same logarithm
    repro: 'jit(lambda: jnp.log(f32([1e-40, 0])))()[0]'
    right: "-92.10341"
    flushed: "-inf"
    harm: zero
  - ops: [spacing]
    cause: At -0 it is negative
    repro: jit(jnp.spacing)(f32(-0.0))
    right: "1e-45"
    harm: zero
    searched: 2026-12-29
  - ops: [ndtri, xlog1py, xlogy, loggamma]
    cause: When it is folded, a subnormal is zero in one step and not in the next
    repro: 'jit(lambda: special.ndtri(f32(1e-45)))()'
    right: "-14.121427"
    flushed: "-inf"
    harm: zero
  - ops: [log, log1p, log10, angle, rsqrt]
    cause: In complex128, a positive subnormal imaginary part is taken for the lower side of the branch cut
    repro: jit(jnp.log)(np.complex128(-1.5 + 1e-308j)).imag
    right: "3.141592653589793"
    harm: zero
  - ops: [expn]
    cause: In bfloat16 a subnormal gives NaN, although 0 does not
    repro: np.isnan(jit(special.expn)(50, np.array(9e-41, bf16)))
    right: "False"
    harm: zero
