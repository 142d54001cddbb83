extends: _distribution.yaml
inputs:
  k: {shape: "#*s", dtype: int32, min: -5, max: 1000, breakpoints: [0]}
  loc: {shape: "#*s", dtype: int32, min: -2, max: 2}
attrs:
  fraction: {choice: [0, 0, 0, 0.5]}  # it is added to k
