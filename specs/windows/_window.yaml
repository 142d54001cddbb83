imports: [windows]
dtypes: [floats, float8, ints]
inputs:
  x: {shape: "*s"}
dims:
  s: {rank: [1, 4], max: 300}
attrs:
  widest: {choice: [5, 5, 5, 1]}  # compilers rewrite windows and strides that are all 1
  window: {int: [1, widest], per: s}
  stride: {int: [1, "min(widest, 3)"], per: s}
  padding: {choice: [VALID, SAME, null, null]}  # null pads by lo and hi
  lo: {int: ["-np.minimum(np.array(s) // 2, 2)", 2], per: s}
  hi: {int: ["-np.minimum(np.array(s) // 2, 2)", 2], per: s}
  dilated: {choice: [false, true]}
  spread: {int: [1, "2 + (len(s) < 3) if dilated and not padding else 1"], per: s}  # the base dilation
  dilation: {int: [1, "2 + (len(s) < 3) if dilated else 1"], per: s}
