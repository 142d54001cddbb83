op: einsum_diagonal
dtypes: [floats, complex, ints]
inputs:
  a: {shape: n b n}
  v: {shape: n m}
impl:
  numpy: np.einsum("nbn,nm->mb", a, v)
  jax: jnp.einsum("nbn,nm->mb", a, v, precision="highest")
