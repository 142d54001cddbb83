op: owens_t
extends: _with_parameters.yaml
inputs:
  h: {shape: "#*s", finite: true}
  a: {shape: "#*s", finite: true, breakpoints: [-1, 1]}
impl:
  numpy: np.copysign(scipy.special.owens_t(h, a), a)
  jax: jax.scipy.special.owens_t(h, a)
  mpmath: precise.owens_t(h, a)
