op: append
extends: _pair.yaml
attrs:
  flat: {choice: [false, true]}
impl:
  numpy: np.append(x, y, None if flat else axis)
  jax: jnp.append(x, y, None if flat else axis)
