op: fiedler
extends: _from_a_vector.yaml
dtypes: [float32, int32]
impl:
  numpy: np.abs(x[:, None] - x)
  jax: jax.scipy.linalg.fiedler(x)
