# JAX documents its accuracy for this range alone.
op: fresnel
extends: _of_one_real.yaml
inputs:
  x: {min: -10, max: 10, breakpoints: [-1.60078, 1.60078]}
impl:
  numpy: tuple(scipy.special.fresnel(x))
  jax: jax.scipy.special.fresnel(x)
  mpmath: (mpmath.fresnels(x), mpmath.fresnelc(x))
