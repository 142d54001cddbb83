# Each sequence has one query.
extends: _kernel.yaml
inputs:
  q: {shape: b heads*shared head_size, min: -10, max: 10}
dims:
  b: {min: 1, max: 3}
  heads: {min: 1, max: 2}
attrs:
  head_size: {choice: [16, 64]}
  shared: {choice: [4, 1, 8]}
skip: {grad: the kernel has no backward pass}
