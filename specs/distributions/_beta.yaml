extends: _shifted.yaml
inputs:
  x: {shape: "#*s", min: -0.5, max: 1.5, breakpoints: [0, 1]}
  loc: {shape: "#*s", min: -0.5, max: 0.5, breakpoints: [0]}
  scale: {shape: "#*s", min: 0.5, max: 2, breakpoints: [1]}
  a: {shape: "#*s", min: 0.01, max: 1000, breakpoints: [1, 2]}
  b: {shape: "#*s", min: 0.01, max: 1000, breakpoints: [1, 2]}
