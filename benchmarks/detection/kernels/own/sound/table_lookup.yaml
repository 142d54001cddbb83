# Linear interpolation with a kink at each knot; the weighted form differs from the slope form where the ends cancel.
op: sound_table_lookup
dtypes: [float64]
inputs:
  table: {shape: "17", min: -100, max: 100}
  x: {shape: "n", min: 0, max: 16}
impl:
  numpy: "(lambda i: table[i] + (x - i.astype(x.dtype)) * (table[i + 1] - table[i]))(np.minimum(x.astype(int), 15))"
  jax: "(lambda i: (i + 1 - x) * table[i] + (x - i) * table[i + 1])(jnp.minimum(x.astype('int32'), 15))"
