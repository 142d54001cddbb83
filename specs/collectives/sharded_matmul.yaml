op: sharded_matmul
extends: _arithmetic.yaml
inputs:
  x: {shape: 4*m 4*k}
  y: {shape: 4*k 4*n}
dims: {m: {max: 65}, k: {max: 65}, n: {max: 65}}
attrs:
  x_axis: {choice: [1, 0]}
  y_axis: {choice: [0, 1]}
impl:
  numpy: x @ y
  jax: jnp.matmul(split(x, *[None] * x_axis, "i"), split(y, *[None] * y_axis, "i"), precision="highest")
