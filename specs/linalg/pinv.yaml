op: pinv
extends: _rectangular.yaml
inputs:
  a: {shape: "*batch m n", min: -1e6, max: 1e6, prepare: matrices.full_rank(a)}
impl:
  numpy: np.linalg.pinv(a)
  jax: jnp.linalg.pinv(a)
