op: off_by_one
inputs:
  x:
    shape: "2"
    min: 1
    max: 2
impl:
  numpy: x + 1
  jax: x + 2
