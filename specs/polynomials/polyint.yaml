op: polyint
extends: _polynomial.yaml
inputs:
  k: {shape: "2", finite: true}
impl:
  numpy: np.polyint(p, 2, k)
  jax: jnp.polyint(p, 2, k)
