op: digitize
extends: _binned.yaml
attrs:
  right: {choice: [false, true]}
  step: {choice: [1, -1]}
impl:
  numpy: np.digitize(x, edges[::step], right)
  jax: jnp.digitize(x, edges[::step], right)
tolerance: exact
