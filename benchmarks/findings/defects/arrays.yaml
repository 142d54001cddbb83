title: Arrays, signals and special matrices
defects:
- ops: [istft]
  cause: '`noverlap=0` is taken for the default, half a segment'
  repro: jax.scipy.signal.istft(np.ones((3, 4), c64), 1.0, "boxcar", 4, 0)[1].shape[0]
  right: '12'
  harm: ordinary
  reported: https://github.com/jax-ml/jax/issues/38315
- ops: [istft]
  cause: An odd `nperseg` fails if `nfft` is left out, since the inverse FFT is not given the inferred length
  repro: jax.scipy.signal.istft(np.ones((3, 4), c64), 1.0, "boxcar", 5, 2)[1].shape[0]
  right: '10'
  harm: exception
  reported: https://github.com/jax-ml/jax/issues/38315
- ops: [cast_from_4_bits]
  cause: A cast from float4_e2m1fn to int32 saturates at the largest value
  repro: 'jit(lambda x: x.astype(i32))(np.array(-6, jnp.float4_e2m1fn))'
  right: '-6'
  harm: ordinary
  searched: 2026-12-29
- ops: [pascal, invpascal, invhilbert]
  cause: The binomial coefficients come from log-gammas, and are not whole numbers
  repro: jax.scipy.linalg.pascal(12, "lower")[10, 2]
  right: '45.0'
  harm: digits
  ulps: 1
  documented: https://docs.jax.dev/en/latest/_autosummary/jax.scipy.linalg.pascal.html
- ops: [pascal]
  cause: With x64 on, the result is still float32
  repro: jax.scipy.linalg.pascal(2).itemsize
  right: '8'
  harm: digits
  searched: 2026-12-29
- ops: [toeplitz, hankel, convolution_matrix]
  cause: Complex values are moved by a convolution, which rounds them
  repro: jit(jax.scipy.linalg.toeplitz)(c64([1 + 1e-8j]))[0, 0].imag
  right: 1e-08
  harm: digits
- ops: [toeplitz, hankel, convolution_matrix]
  cause: The convolution that moves the values multiplies by 0, so one infinity or NaN spoils other entries
  repro: jit(jax.scipy.linalg.toeplitz)(f32([1, inf]))[0, 0]
  right: '1.0'
  harm: edge
- ops: [vander]
  cause: Its derivative is NaN at 0
  repro: 'jax.jvp(lambda x: jnp.vander(x, 2), [f32([0])], [f32([1])])[1][0, 1]'
  right: '0.0'
  harm: derivative
  searched: 2026-12-29
- ops: [nanquantile, percentile, nanpercentile]
  cause: Where the quantile falls exactly on an infinite element, that element is also multiplied by a weight of 0
  repro: jit(jnp.nanquantile)(f32([1, inf]), f32(1))
  right: inf
  harm: edge
  searched: 2026-12-29
- ops: [argpartition]
  cause: The least integer overflows when it is negated, and is put last
  repro: 'jit(lambda x: jnp.argpartition(x, 0))(i32([0, -2**31]))[0]'
  right: '1'
  harm: edge
- ops: [kaiser]
  cause: For a large beta, both Bessel functions overflow
  repro: jnp.kaiser(3, 720.0)[1]
  right: '1.0'
  harm: edge
  searched: 2026-12-29
- ops: [eigh_tridiagonal]
  cause: The squares of small entries underflow, and they count as 0
  repro: 'jit(lambda d, e: jax.scipy.linalg.eigh_tridiagonal(d, e, eigvals_only=True))(f32([0, 0]), f32([1e-22]))[1]'
  right: 1e-22
  harm: edge
  ulps: 100
  searched: 2026-12-29
- ops: [trapezoid_evenly]
  cause: The step is applied after the sum, which overflows
  repro: 'jit(lambda y: jax.scipy.integrate.trapezoid(y, dx=0.1))(np.full(4, 1e38, f32))'
  right: 3e+37
  harm: edge
  searched: 2026-12-29
- ops: [istft]
  cause: With fewer segments than steps in a segment, the overlapped signal is cut short
  repro: jax.scipy.signal.istft(np.ones((3, 2), c64), 1.0, "boxcar", 4, 3)[1].shape[0]
  right: '1'
  harm: ordinary
