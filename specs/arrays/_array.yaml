extends: _moved.yaml
inputs:
  x: {shape: "*s"}
dims:
  s: {max: 130}
