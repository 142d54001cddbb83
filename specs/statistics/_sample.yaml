imports: [summaries, reducing]
dtypes: [floats]
inputs:
  x: {shape: "*s"}
dims:
  s: {rank: [1, 4], min: 1, max: 2000}
attrs:
  axis: {int: [-len(s), len(s) - 1]}
