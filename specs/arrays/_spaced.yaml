dtypes: [floats]
inputs:
  start: {shape: "#*s", finite: true}
  stop: {shape: "#*s", finite: true}
dims:
  s: {rank: [0, 2], max: 9}
attrs:
  num: {int: [2, 70]}
  endpoint: {choice: [true, false]}
