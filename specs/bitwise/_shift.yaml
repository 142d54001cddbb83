# XLA reads the amount as unsigned, and one of the width or more shifts every bit out.
extends: _operands.yaml
imports: [bits]
inputs:
  y: {shape: "#*s", breakpoints: [0, 8, 16, 32, 64]}
