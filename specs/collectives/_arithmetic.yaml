extends: _collective.yaml
dtypes: [floats, complex, ints]
output: {accumulator: dtype}
tolerance: auto
