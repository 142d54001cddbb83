extends: _count.yaml
inputs:
  k: {shape: "#*s", dtype: int32, min: -5, max: 3, breakpoints: [0]}
  p: {shape: "#*s", min: 0, max: 1, breakpoints: [0, 1]}
