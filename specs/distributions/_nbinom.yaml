extends: _count.yaml
inputs:
  n: {shape: "#*s", min: 0.01, max: 1000, breakpoints: [1, 2]}
  p: {shape: "#*s", min: 1e-6, max: 1, breakpoints: [1]}
