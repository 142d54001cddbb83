dtypes: [complex]
inputs:
  x: {shape: "*batch n", finite: true}  # where an infinity gives NaN depends on the algorithm
dims:
  n: {min: 1, max: 20000}
output: {error: normwise}
