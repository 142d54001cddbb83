extends: _distribution.yaml
inputs:
  x: {shape: "#*s", min: -7, max: 7, breakpoints: [-np.pi, 0, np.pi]}
  kappa: {shape: "#*s", min: 0, max: 1000, breakpoints: [0]}
