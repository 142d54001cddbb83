# JAX counts a negative index from the end, and clips one that is out of range.
op: unravel_index
extends: _array.yaml
dtypes: [int32, int64]
inputs:
  x: {shape: "*s", min: -100, max: 100}
attrs:
  a: {int: [1, 9]}
  b: {int: [1, 9]}
impl:
  numpy: np.unravel_index(np.clip(x, -a * b, a * b - 1) % (a * b), (a, b))
  jax: jnp.unravel_index(x, (a, b))
