imports: [layers_np, layers_jax]
dtypes: [floats]
