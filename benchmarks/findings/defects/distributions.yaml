title: Distributions
defects:
- ops: [betabinom_logpmf, betabinom_pmf]
  cause: The support is tested with `loc` counted twice
  repro: jit(stats.betabinom.pmf)(i32(-1), i32(6), f32(1), f32(1), i32(-2))
  right: '0.14285715'
  harm: ordinary
  ulps: 100
- ops: [binom_pmf, binom_logpmf, bernoulli_pmf, bernoulli_logpmf, geom_pmf, geom_logpmf, nbinom_pmf, nbinom_logpmf, betabinom_pmf]
  cause: A count that is not a whole number has a probability, which may exceed 1
  repro: jit(stats.geom.pmf)(f32(0.5), f32(0.9))
  right: '0.0'
  harm: ordinary
- ops: [gumbel_l_logpdf, gumbel_l_pdf, gumbel_r_logpdf, gumbel_r_pdf, gumbel_r_ppf, gumbel_l_ppf]
  cause: The derivative fails inside JAX, since `xlogy` is given an integer
  repro: grad(stats.gumbel_r.logpdf, 2)(f32(0), f32(0), f32(1))
  right: '-1.0'
  harm: exception
  searched: 2026-12-29
- ops: [gumbel_l_ppf, gumbel_r_ppf]
  cause: At 0 and 1 it is NaN
  repro: jit(stats.gumbel_r.ppf)(f32(1))
  right: inf
  harm: edge
  reported: https://github.com/jax-ml/jax/issues/38318
- ops: [gumbel_l_logpdf, gumbel_r_logpdf, gumbel_l_pdf, gumbel_r_pdf]
  cause: At the infinite end of its short tail, it subtracts infinity from infinity and gives NaN
  repro: jit(stats.gumbel_l.pdf)(f32(inf))
  right: '0.0'
  harm: edge
  searched: 2026-12-29
- ops: [gumbel_r_sf]
  cause: It is 1 minus the distribution function, so the tail is lost
  repro: jit(stats.gumbel_r.sf)(f32(18))
  right: '1.5229979e-08'
  harm: digits
  ulps: 100
  searched: 2026-12-29
- ops: [gumbel_l_cdf]
  cause: It is the exponential of a logarithm, so its derivative is NaN far down the tail
  repro: grad(stats.gumbel_l.cdf)(f32(-200))
  right: '0.0'
  harm: derivative
  searched: 2026-12-29
- ops: [chi2_logpdf, chi2_pdf]
  cause: With 2 degrees of freedom, it is NaN at 0
  repro: jit(stats.chi2.logpdf)(f32(0), f32(2))
  right: '-0.6931472'
  harm: edge
  ulps: 100
- ops: [chi2_logpdf, chi2_pdf]
  cause: At infinity it is NaN
  repro: jit(stats.chi2.pdf)(f32(inf), f32(2))
  right: '0.0'
  harm: edge
- ops: [cauchy_cdf, cauchy_sf, cauchy_logcdf, cauchy_logsf]
  cause: It adds 1/2 to an arctangent, so the tail is lost, and may be negative
  repro: jit(stats.cauchy.cdf)(f32(-1e8))
  right: '3.183099e-09'
  harm: digits
  ulps: 100
- ops: [cauchy_ppf, cauchy_isf]
  cause: It subtracts 1/2 from a small probability, and the quantile gets the wrong sign
  repro: jit(stats.cauchy.ppf)(f32(1e-8))
  right: '-3.1830988e+07'
  harm: edge
  ulps: 100
- ops: [norm_isf]
  cause: It is the quantile of 1 - q, so a small q gives infinity
  repro: f32(jit(stats.norm.isf)(f32(1e-8)))
  right: '5.6120014'
  harm: ordinary
  ulps: 100
- ops: [beta_sf, beta_logsf]
  cause: It takes 1 - x, so a small x counts as 0
  repro: jit(stats.beta.sf)(f32(1e-8), f32(0.05), f32(2))
  right: '0.5819875'
  harm: edge
  ulps: 1000
  searched: 2026-12-29
- ops: [gamma_logcdf, gamma_logsf, chi2_logcdf, chi2_logsf, beta_logcdf, beta_logsf, gumbel_l_logcdf]
  cause: It takes the logarithm of a probability that is rounded next to 1
  repro: jit(stats.gamma.logcdf)(f32(20), f32(1))
  right: '-2.0611537e-09'
  harm: digits
  ulps: 1000
  searched: 2026-12-29
- ops: [expon_logcdf, pareto_logcdf]
  cause: It takes 1 minus the survival function, so a small probability is lost
  repro: jit(stats.expon.logcdf)(f32(1e-8))
  right: '-18.420681'
  harm: edge
  ulps: 100
- ops: [gennorm_cdf]
  cause: It subtracts from 1/2, so the lower tail is lost
  repro: jit(stats.gennorm.cdf)(f32(-20), f32(1))
  right: '1.0305768e-09'
  harm: digits
  ulps: 1000
  searched: 2026-12-29
- ops: [t_logpdf, t_pdf]
  cause: It subtracts log-gammas, which cancel for many degrees of freedom
  repro: jit(stats.t.pdf)(f32(0), f32(1e6))
  right: '0.39894217'
  harm: digits
  ulps: 100
- ops: [vonmises_logpdf, vonmises_pdf]
  cause: With kappa = 0, the uniform distribution, it is NaN
  repro: jit(stats.vonmises.pdf)(f32(0), f32(0))
  right: '0.15915494'
  harm: edge
- ops: [dirichlet_logpdf, dirichlet_pdf]
  cause: A share of 0 is taken to be outside the simplex
  repro: jit(stats.dirichlet.pdf)(f32([0, 1]), f32([1, 1]))
  right: '1.0'
  harm: edge
  ulps: 100
  reported: https://github.com/jax-ml/jax/issues/38520
- ops: [uniform_pdf, uniform_logpdf, uniform_cdf, gamma_pdf, truncnorm_cdf, truncnorm_sf, truncnorm_logcdf, truncnorm_logsf]
  cause: A NaN input gives a number
  repro: jit(stats.uniform.pdf)(f32(nan))
  right: nan
  harm: edge
- ops: [poisson_entropy]
  cause: Its derivative is NaN, from a branch that is not taken
  repro: grad(stats.poisson.entropy)(f32(175))
  right: '0.0028598874'
  harm: derivative
  ulps: 1000
- ops: [poisson_entropy]
  cause: For a small mean, the error of lgamma(1) outweighs it
  repro: jit(stats.poisson.entropy)(f32(1e-10))
  right: '2.402585e-09'
  harm: digits
  ulps: 1000
- ops: [laplace_cdf]
  cause: Its gradient is NaN, from an exponential that overflows in the branch that is not taken
  repro: grad(stats.laplace.cdf)(f32(100))
  right: '0.0'
  harm: derivative
- ops: [pareto_cdf, pareto_sf, truncnorm_pdf, truncnorm_logpdf, truncnorm_logcdf, pareto_logsf, expon_cdf]
  cause: Outside the support its gradient is NaN, from a branch that is not taken
  repro: grad(stats.pareto.cdf)(f32(-1), f32(1.5))
  right: '0.0'
  harm: derivative
- ops: [truncnorm_logsf, norm_logsf, norm_logcdf, log_ndtr]
  cause: In float64, the series for the far tail is cut off after three terms
  repro: jit(special.log_ndtr)(f64(-20.5))
  right: '-214.0667289632638'
  harm: digits
- ops: [beta_logpdf, beta_pdf, betaln]
  cause: In float64 it has seven digits when an argument is 8 or more
  repro: jit(special.betaln)(f64(1.5), f64(8.5))
  right: '-3.373342460415717'
  harm: digits
  ulps: 100
- ops: [truncnorm_cdf, truncnorm_logcdf]
  cause: Its gradient is NaN inside the support, where the probability rounds to 1
  repro: grad(stats.truncnorm.cdf)(f32(5.9), 3.0, 6.0)
  right: '8.160447e-06'
  harm: derivative
- ops: [expon_cdf]
  cause: At -0 it gives -0
  repro: stats.expon.cdf(f32(-0.0))
  right: "0.0"
  harm: zero
- ops: [truncnorm_sf]
  cause: Its gradient is NaN where the whole support lies far down a tail
  repro: grad(stats.truncnorm.sf)(f32(-14), f32(-14.5), f32(-13.5))
  right: '-0.014025252'
  ulps: 10000
  harm: derivative
