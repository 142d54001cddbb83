extends: _count.yaml
inputs:
  mu: {shape: "#*s", min: 0, max: 1000, breakpoints: [0]}
