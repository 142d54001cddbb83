# The examples are the known answers that come with Random123.
op: threefry2x32
extends: _keyed.yaml
imports: [threefry, jax.extend.random]
inputs:
  x: {shape: "2 *s"}
impl:
  numpy: np.stack(threefry.block(key, x[0], x[1]))
  jax: jax.extend.random.threefry_2x32((key[0], key[1]), x)
examples:
  - inputs: {key: [0, 0], x: [0, 0]}
    expected: [1797259609, 2579123966]
  - inputs: {key: [320440878, 57701188], x: [608135816, 2242054355]}
    expected: [3297917596, 1212020640]
