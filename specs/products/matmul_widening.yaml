# The products and their sum are taken in a wider type.
op: matmul_widening
dtypes: [float8, float16, bfloat16, int8, uint8, int16]
inputs:
  a: {shape: "*batch m k"}
  b: {shape: k n}
impl:
  numpy: a.astype(np.int32) @ b.astype(np.int32) if dtype.kind in "iu" else a @ b
  jax: jnp.matmul(a, b, precision="highest", preferred_element_type="int32" if dtype.kind in "iu" else "float32")
output:
  dtype: np.int32 if dtype.kind in "iu" else np.float32
