extends: _distribution.yaml
inputs:
  x: {shape: "#*s", breakpoints: [0, 1]}
  beta: {shape: "#*s", min: 0.1, max: 20, breakpoints: [1, 2]}
