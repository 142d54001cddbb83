imports: [discrete]
dtypes: [float32, float64]
inputs:
  x: {shape: k, dtype: int32, min: 0, max: 100}
  p: {shape: k, min: 0, max: 1, prepare: "np.append(p[1:] / k, 1 - p[1:].sum() / k)"}
dims:
  k: {min: 1, max: 9}
