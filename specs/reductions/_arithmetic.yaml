extends: _over_axes.yaml
dtypes: [floats, complex]
tolerance: auto
