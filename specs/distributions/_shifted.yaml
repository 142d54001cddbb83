extends: _distribution.yaml
inputs:
  x: {shape: "#*s", breakpoints: [0, 1]}
  loc: {shape: "#*s", min: -1000, max: 1000, breakpoints: [0]}
  scale: {shape: "#*s", min: 0.001, max: 1000, breakpoints: [1]}
