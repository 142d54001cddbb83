op: flash_forward
imports: [flash, flash_np]
dtypes: [bfloat16]
inputs:
  q: {shape: b t groups*each d, min: -30, max: 30}
  k: {shape: b t groups d, min: -30, max: 30}
  v: {shape: b t groups d, min: -30, max: 30}
dims:
  b: {min: 1, max: 2}
  t: {min: 256, max: 1024}
  groups: {min: 1, max: 2}
  each: {min: 1, max: 2}
attrs:
  d: {choice: [64, 32]}
impl:
  numpy: flash_np.attention(q, k, v)
  jax: flash.attention(q, k, v)
