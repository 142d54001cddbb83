op: slogdet
aliases: [LogMatrixDeterminant]
extends: _invertible.yaml
attrs:
  method: {choice: [lu, qr]}
impl:
  numpy: tuple(np.linalg.slogdet(a))
  jax: tuple(jnp.linalg.slogdet(a, method=method if dtype.kind == "f" else "lu"))
output: {error: elementwise}
