dtypes: [complex]
inputs:
  x: {shape: "*batch *s", finite: true}  # where an infinity gives NaN depends on the algorithm
dims:
  s: {rank: [2, 3], min: 1}
# An FFT's error is bounded only relative to the whole result: Higham, Accuracy and Stability of Numerical Algorithms, 24.1.
output: {error: normwise}
