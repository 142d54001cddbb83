extends: _count.yaml
inputs:
  n: {shape: "#*s", dtype: int32, min: 0, max: 1000}
  p: {shape: "#*s", min: 0, max: 1, breakpoints: [0, 1]}
