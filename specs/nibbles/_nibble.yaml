dtypes: [int4, uint4, float4_e2m1fn]
inputs:
  x: {shape: "*s"}
tolerance: exact
skip:
  fuzz: graphs have no 4-bit types
