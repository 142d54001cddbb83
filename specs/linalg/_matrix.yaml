imports: [matrices]
dtypes: [float32, float64, complex]
output: {error: normwise}
