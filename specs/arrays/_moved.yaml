# These come down to the primitives of ../movement, which are run in every dtype.
imports: [editing]
dtypes: [float32, bfloat16, complex64, int32, bool]
tolerance: exact
