extends: ../_library_function.yaml
dtypes: [floats]
