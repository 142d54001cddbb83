op: bilinear
dtypes: [floats, complex, ints]
inputs:
  x: {shape: b i}
  w: {shape: o i j}
  y: {shape: b j}
impl:
  numpy: np.einsum("boj,bj->bo", np.einsum("bi,oij->boj", x, w), y)
  jax: jnp.einsum("bi,oij,bj->bo", x, w, y, precision="highest", optimize=[(0, 1), (0, 1)])
