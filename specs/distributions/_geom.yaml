extends: _count.yaml
inputs:
  p: {shape: "#*s", min: 1e-6, max: 1, breakpoints: [1]}
