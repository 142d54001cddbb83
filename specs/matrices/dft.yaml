op: dft
extends: _of_a_size.yaml
attrs:
  scale: {choice: [null, sqrtn, n]}
impl:
  numpy: >-
    np.exp(-2j * np.pi * (np.outer(range(n), range(n)) % n) / n) / {None: 1, "sqrtn": n**0.5, "n": n}[scale]
  jax: jax.scipy.linalg.dft(n, scale)
output:
  error: normwise
tolerance: auto
