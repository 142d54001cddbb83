# JAX gives them in its default float type. The scale keeps the product from being a constant.
op: bernoulli_numbers
imports: [series]
dtypes: [float32, float64]
inputs:
  scale: {shape: "", min: -2, max: 2}
attrs:
  n: {int: [0, 40]}
impl:
  numpy: scale * np.array(series.bernoulli(n))
  jax: scale * jax.scipy.special.bernoulli(n)
examples:
  - inputs: {scale: 1}
    attrs: {n: 4}
    expected: [1, -0.5, 0.166666667, 0, -0.0333333333]
