# By default a backend may round float32 operands to bfloat16, so these are bfloat16 values already.
op: matmul_default_precision
dtypes: [float32]
inputs:
  a: {shape: m k, min: -1e30, max: 1e30, prepare: a.astype("bfloat16")}
  b: {shape: k n, min: -1e30, max: 1e30, prepare: b.astype("bfloat16")}
impl:
  numpy: a @ b
  jax: a @ b
