op: fromfunction
extends: _made.yaml
impl:
  numpy: "np.fromfunction(lambda i, j: 3 * i - j, (n, 3), dtype=dtype)"
  jax: "jnp.fromfunction(lambda i, j: 3 * i - j, (n, 3), dtype=dtype)"
