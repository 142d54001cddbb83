extends: _pool.yaml
inputs:
  dy: {shape: "n *pooled c"}
attrs:
  pooled:
    int:
      - windows.output_shape(s, window, stride, padding)
      - windows.output_shape(s, window, stride, padding)
    per: s
