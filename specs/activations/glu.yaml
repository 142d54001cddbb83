op: glu
extends: _activation.yaml
inputs:
  x: {shape: "*pre 2*n *post"}
impl:
  numpy: np.take(x, range(n), len(pre)) * (1 / (1 + np.exp(-np.take(x, range(n, 2 * n), len(pre)))))
  jax: jax.nn.glu(x, -1 - len(post))
