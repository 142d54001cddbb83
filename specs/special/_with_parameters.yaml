# With several arguments, or with roots all along the axis, no library keeps to a few ULP, SciPy included.
# So these are held to their conditioning. Kernels iterate until every element converges, so the arrays are small.
imports: [precise]
dtypes: [floats]
dims:
  s: {rank: [0, 2], max: 17}
tolerance: auto
