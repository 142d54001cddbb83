# Inputs stay below 1e300, since the references have nothing wider than float64 to overflow into.
imports: [matrices]
dtypes: [float32, float64, complex]
output: {error: normwise}
