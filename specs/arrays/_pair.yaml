extends: _on_an_axis.yaml
inputs:
  y: {shape: "*s"}
