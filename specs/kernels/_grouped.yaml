extends: _kernel.yaml
inputs:
  sizes: {shape: groups, dtype: int32, min: 0, max: 32*m, prepare: "kernels_np.lengths_adding_up_to(32 * m, sizes)"}
dims:
  groups: {min: 1, max: 4}
  m: {min: 1, max: 4}
  k: {min: 1, max: 130}
  n: {min: 1, max: 130}
attrs:
  block_m: {choice: [32, 16]}
  block_k: {choice: [64, 128]}
  block_n: {choice: [128, 64]}
