# Pivots may tie, so the factors are judged by their product and their form.
op: lu
aliases: [Lu]
extends: _rectangular.yaml
dims:
  batch: {rank: [0, 2], min: 1, max: 3}  # SciPy takes no empty batch
impl:
  numpy: scipy.linalg.lu(a, permute_l=True)[::-1]
  jax: >-
    jnp.vectorize(lambda a: jax.scipy.linalg.lu(a, permute_l=True), signature="(m,n)->(m,k),(k,n)")(a)[::-1]
output:
  compare: (out[1] @ out[0], np.tril(out[0], -1))
