title: Complex functions
defects:
  - ops: [sqrt, acos, acosh, asin, asinh, atan, atanh]
    cause: The sign of zero doesn't choose the side of a branch cut
    repro: jit(jnp.sqrt)(c64(complex(-1, -0.0))).imag
    right: "-1.0"
    harm: zero
    reported: https://github.com/jax-ml/jax/issues/39110
  - ops: [sinh, cosh]
    cause: A small real part is lost
    repro: jit(jnp.sinh)(c64(1e-8)).real
    right: "1e-08"
    harm: digits
    reported: https://github.com/pearu/functional_algorithms/issues/51
  - ops: [tanh]
    cause: It loses digits next to its poles
    repro: jit(jnp.tanh)(c64(1e-4 + 4.712389j)).real
    right: "10000.0"
    harm: digits
  - ops: [softplus]
    cause: A small imaginary part is lost when the phase is wrapped, and a huge one gives NaN
    repro: jit(jax.nn.softplus)(c64(1e-4j)).imag
    right: "5e-05"
    harm: digits
    searched: 2026-12-29
  - ops: [expm1]
    cause: The imaginary part is lost for a negative real part, and a large one gives NaN
    repro: jit(jnp.expm1)(c64(-20 + 1j)).imag
    right: "1.734401e-09"
    harm: digits
    reported: https://github.com/pearu/functional_algorithms/issues/45
  - ops: [rsqrt]
    cause: Near the negative axis, the real part is the rounding error of pi / 2
    repro: jit(lax.rsqrt)(c64(-1)).real
    right: "0.0"
    harm: digits
    searched: 2026-12-29
  - ops: [sin, cos, sinc]
    cause: They overflow before the result does
    repro: jit(jnp.cos)(c64(89j)).real
    right: "2.2448064e+38"
    harm: edge
    reported: https://github.com/tensorflow/tensorflow/issues/116944
  - ops: [log1p, atan, atanh]
    cause: A square underflows next to the pole
    repro: jit(jnp.log1p)(c64(-1 + 1e-25j)).real
    right: "-57.564627"
    harm: edge
    searched: 2026-12-29
  - ops: [sign]
    cause: The modulus overflows
    repro: jit(jnp.sign)(c64(3e38 + 3e38j)).real
    right: "0.70710677"
    harm: edge
    searched: 2026-12-29
  - ops: [pow]
    cause: A base of zero, or an overflow, gives NaN
    repro: jit(jnp.power)(c64(0), c64(1 + 1j)).real
    right: "0.0"
    harm: edge
    searched: 2026-12-29
  - ops: [abs, vector_norm]
    cause: An infinite part doesn't outweigh a NaN
    repro: jit(jnp.abs)(c64(complex(nan, inf)))
    right: "inf"
    harm: edge
    reported: https://github.com/jax-ml/jax/issues/37817
  - ops: [wofz, erfcx]
    cause: Its error is relative to the modulus, so a small part is lost
    repro: jit(special.wofz)(c64(6)).real
    right: "2.3195227e-16"
    harm: digits
    searched: 2026-12-29
  - ops: [gamma]
    cause: The sine in the reflection overflows
    repro: jit(special.gamma)(c64(-30j)).real
    right: "-8.345484e-22"
    lacking: does not accept dtype complex64
    harm: edge
    searched: 2026-12-29
  - ops: [wofz, erfcx, gamma, exp2]
    cause: An infinite or huge part gives NaN where the result is zero
    repro: jit(jnp.exp2)(c64(-inf)).real
    right: "0.0"
    harm: edge
  - ops: [conv, conv_general, conv2d_nhwc, depthwise_conv2d, conv_feature_groups, conv_batch_groups, conv_transpose, convolve]
    cause: It takes three real convolutions, of sums of the parts that overflow
    repro: 'jit(lambda x, w: lax.conv(x, w, [1], "VALID"))(c64([[[3e38 + 3e38j]]]), c64([[[0.5]]]))[0, 0, 0].real'
    right: "1.5e+38"
    harm: edge
    searched: 2026-12-29
  - ops: [angle]
    cause: A real scalar is promoted to the default float type, unlike an array
    repro: jnp.angle(f16(1)).dtype.itemsize
    right: "2"
    harm: digits
