op: matmul_bool
dtypes: [bool]
inputs:
  a: {shape: m k}
  b: {shape: k n}
impl:
  numpy: a @ b
  jax: jnp.matmul(a, b, precision="highest")
output: {dtype: bool}
