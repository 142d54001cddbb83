extends: _shifted.yaml
inputs:
  a: {shape: "*s", min: -20, max: 20, breakpoints: [0]}
  b: {shape: "*s", min: 0.1, max: 40, prepare: a + b}
