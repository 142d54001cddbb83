extends: ../_library_function.yaml
dtypes: [floats]
inputs:
  x: {shape: "#*s"}
  y: {shape: "#*s"}
