dtypes: [complex]
inputs:
  x: {shape: "*batch *s", finite: true}  # where an infinity gives NaN depends on the algorithm
dims:
  s: {rank: [2, 3], min: 1}
