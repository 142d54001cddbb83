imports: [ranking]
dtypes: [floats, float8, ints]
inputs:
  x: {shape: "*batch n"}
dims:
  n: {min: 1, max: 20000}
attrs:
  most: {choice: [8, 20000]}  # kernels differ for small k
  k: {int: [1, "min(n, most)"]}
tolerance: exact
