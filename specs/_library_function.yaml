# A library function of exact inputs has no conditioning to plead, so `auto` would be too kind to it.
# These are the loosest limits that OpenCL's full profile sets for any function, and every such op shares them.
dtypes: [floats, complex]
inputs:
  x: {}
tolerance:
  floats: {ulp: 16}
  complex: auto  # one part can cancel to nothing, where no kernel keeps to a few ULP
  float16: {ulp: 4}
  bfloat16: {ulp: 4}
