extends: _shifted.yaml
inputs:
  b: {shape: "#*s", min: 0.01, max: 1000, breakpoints: [1, 2]}
