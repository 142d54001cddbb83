op: factorial
extends: _of_one_real.yaml
impl:
  numpy: np.where(x < 0, 0, scipy.special.gamma(x + 1))
  jax: jax.scipy.special.factorial(x)
  mpmath: mpmath.factorial(x) if x >= 0 else 0
