extends: _sample.yaml
inputs:
  mask: {shape: "#*s", dtype: bool}
