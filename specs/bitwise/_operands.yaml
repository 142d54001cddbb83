extends: ../binary/_broadcasting.yaml
dtypes: [ints]
output:
  dtype: dtype
