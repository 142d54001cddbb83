imports: [kernels_np, kernels_jax, layers_np]
dtypes: [bfloat16, float32]
skip: {hessian: a backward kernel has no derivative of its own}
