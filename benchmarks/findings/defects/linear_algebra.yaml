title: Linear algebra, convolutions and layers
defects:
  - ops: [eigvals, eig]
    cause: A matrix that LAPACK scales into its safe range is not scaled back
    repro: jit(jnp.linalg.eigvals)(f32([[1e-20]]))[0].real
    right: "1e-20"
    harm: edge
  - ops: [expm]
    cause: The number of squarings is rounded down, which leaves the Padé approximant's range
    repro: jit(jax.scipy.linalg.expm)(f32([[7.75]]))[0, 0]
    right: "2321.5725"
    harm: ordinary
    reported: https://github.com/jax-ml/jax/issues/25987
  - ops: [det]
    cause: A matrix of up to 3 by 3 is expanded into products, which cancel or overflow
    repro: jit(jnp.linalg.det)(f32(np.diag([0, 1, 1]) + 3000))
    right: "3000.0"
    harm: digits
  - ops: [depthwise_conv2d, conv_feature_groups]
    cause: In float64, groups are kept apart by multiplying with zeros, so an infinity or NaN spoils the other groups
    repro: 'jit(lambda x, w: lax.conv_general_dilated(x, w, [1], "VALID", feature_group_count=2))(f64([[[1], [inf]]]), f64([[[1]], [[1]]]))[0, 0, 0]'
    right: "1.0"
    harm: edge
    searched: 2026-12-29
  - ops: [attention, masked_attention]
    cause: In float64, the softmax is taken in float32
    repro: jit(jax.nn.dot_product_attention)(*np.ones((3, 3, 1, 1)))[0, 0, 0]
    right: "1.0"
    harm: digits
    reported: https://github.com/jax-ml/jax/pull/34112
  - ops: [attention, masked_attention]
    cause: In float16 it asks for a product that the CPU lacks, and its fallback works only outside `jit`
    repro: jit(jax.nn.dot_product_attention)(*np.ones((3, 1, 1, 1), f16))[0, 0, 0]
    right: "1.0"
    harm: exception
  - ops: [attention, masked_attention]
    cause: In bfloat16 some shapes ask for a product that the emitter lacks
    repro: jit(jax.nn.dot_product_attention)(np.ones((1, 1, 2, 1), bf16), *np.ones((2, 1, 1, 1, 1), bf16))[0, 0, 0, 0]
    right: "1"
    harm: exception
  - ops: [resize_nearest]
    cause: The two sizes are folded into one rounded factor, so a sample on the border of two pixels may take the earlier one
    repro: 'jit(lambda x: jax.image.resize(x, [83], "nearest"))(np.arange(42))[41]'
    right: "21"
    harm: ordinary
  - ops: [eigh]
    cause: It gives NaN for some finite matrices whose entries are far apart
    repro: jit(jnp.linalg.eigh)(f32([[1, 1, 0, 0], [1, 0, 1, 0], [0, 1, 0, 1e27], [0, 0, 1e27, 0]]))[0][0]
    right: "-1e+27"
    harm: edge
    searched: 2026-12-29
  - ops: [conv_padded]
    cause: With 8 channels, cropping one edge and padding the other reads data where zeros belong
    repro: 'jit(lambda x, w: lax.conv_general_dilated(x, w, [1, 1], [(0, 0), (-2, 1)], dimension_numbers=("NHWC", "HWIO", "NHWC")))(np.ones((1, 4, 5, 8), f32), np.ones((1, 1, 8, 8), f32))[0, 0, 3, 0]'
    right: "0.0"
    harm: ordinary
    reported: https://github.com/openxla/xla/issues/48713
  - ops: [det]
    cause: The gradient of a matrix with no rows indexes its last row
    repro: grad(jnp.linalg.det)(np.zeros((0, 0), f32)).size
    right: "0"
    harm: exception
  - ops: [slogdet]
    cause: Under `vmap`, the derivative for an empty batch of matrices with no rows has an axis too many
    repro: 'jax.jvp(jax.vmap(lambda a: jnp.linalg.slogdet(a)[1]), *[[np.zeros((2, 0, 0, 0))]] * 2)[1].ndim'
    right: "2"
    harm: edge
