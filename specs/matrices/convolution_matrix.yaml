op: convolution_matrix
extends: _from_a_vector.yaml
attrs:
  m: {int: [1, 9]}
  mode: {choice: [full, same, valid]}
impl:
  numpy: scipy.linalg.convolution_matrix(x, m, mode)
  jax: jax.scipy.linalg.convolution_matrix(x, m, mode)
