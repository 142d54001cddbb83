op: dequantized_matmul
extends: _nibble.yaml
inputs:
  w: {shape: k n}
  x: {shape: m k, dtype: float32, finite: true}
  scale: {shape: n, dtype: float32, min: 0.001, max: 10}
impl:
  numpy: x @ (w.astype(np.float32) * scale)
  jax: x @ (w.astype("float32") * scale)
output:
  dtype: float32
tolerance: auto
