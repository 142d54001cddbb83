op: scipy_eigh
extends: _single.yaml
attrs:
  lower: {choice: [false, true]}
impl:
  numpy: np.linalg.eigvalsh(matrices.hermitian(a))[None]
  jax: jax.scipy.linalg.eigh(a / 2 + a.conj().T / 2, lower=lower, eigvals_only=True)[None]
