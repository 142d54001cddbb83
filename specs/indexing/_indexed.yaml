imports: [indexing]
dtypes: [floats, float8, complex, ints, bool]
attrs:
  reach: {choice: [3, 0, 3, 10000000000]}  # how far out of range an index may be
tolerance: exact
