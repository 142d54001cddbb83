op: rotary_embedding
aliases: [rope]
extends: _layer.yaml
inputs:
  x: {shape: "*batch t 2*d"}
  angles: {shape: t d, min: -100, max: 100}
impl:
  numpy: layers_np.rotary(x, angles)
  jax: layers_jax.rotary(x, angles)
