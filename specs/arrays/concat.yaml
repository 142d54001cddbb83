op: concat
extends: _pair.yaml
attrs:
  flat: {choice: [false, true]}
impl:
  numpy: np.concat([x, y], axis=None if flat else axis)
  jax: jnp.concat([x, y], axis=None if flat else axis)
