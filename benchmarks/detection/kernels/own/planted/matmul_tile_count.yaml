# An off-by-one in the tile count drops the last term when k is 33, 65, 97 and so on.
op: planted_matmul_tile_count
dtypes: [bfloat16]
inputs:
  a: {shape: "m k", min: -10, max: 10}
  b: {shape: "k n", min: -10, max: 10}
dims:
  m: {min: 1, max: 32}
  k: {min: 1, max: 300}
  n: {min: 1, max: 32}
impl:
  numpy: a @ b
  jax: "(lambda a, b: (lambda end: a[:, :end] @ b[:end])(32 * max(1, (k + 30) // 32)))(a.astype('float32'), b.astype('float32')).astype(dtype)"
