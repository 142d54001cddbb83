extends: _padded.yaml
inputs:
  x: {shape: "n *s ci"}
  w: {shape: "*k ci co", finite: true}
dims:
  s: {rank: 2, min: 1, max: 65}
