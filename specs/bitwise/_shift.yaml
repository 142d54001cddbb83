extends: _operands.yaml
imports: [bits]
inputs:
  y: {shape: "#*s", breakpoints: [0, 8, 16, 32, 64]}
output:
  # These lower directly to StableHLO, which gives no meaning to a negative amount or to one of the width or more.
  # Its section "Errors" leaves such cases to the implementation: https://github.com/openxla/stablehlo/issues/1150
  undefined: (y < 0) | (y >= 8 * y.itemsize)
