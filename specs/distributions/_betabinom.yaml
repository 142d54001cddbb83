extends: _count.yaml
inputs:
  n: {shape: "#*s", dtype: int32, min: 0, max: 1000}
  a: {shape: "#*s", min: 0.01, max: 1000, breakpoints: [1, 2]}
  b: {shape: "#*s", min: 0.01, max: 1000, breakpoints: [1, 2]}
