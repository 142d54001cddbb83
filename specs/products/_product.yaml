dtypes: [floats, float8, complex, ints]
