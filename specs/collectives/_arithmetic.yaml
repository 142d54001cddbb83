extends: _collective.yaml
dtypes: [floats, complex, ints]
tolerance: auto
