# The first extreme counts, and a NaN is one.
extends: _along_axis.yaml
attrs:
  index: {dtype: [int32, int64, uint32]}
output: {dtype: index}
