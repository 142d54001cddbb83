extends: _distribution.yaml
inputs:
  x: {shape: "#*s", min: -1, max: 7, breakpoints: [0, 2 * np.pi]}
  c: {shape: "#*s", min: 0.001, max: 0.999, breakpoints: [0.5]}
