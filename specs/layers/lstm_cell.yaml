op: lstm_cell
aliases: [LSTMBlockCell]
extends: _layer.yaml
inputs:
  x: {shape: b m, min: -10, max: 10}
  h: {shape: b n, min: -1, max: 1}
  c: {shape: b n, min: -10, max: 10}
  w: {shape: m+n 4*n, min: -2, max: 2}
dims: {b: {max: 65}, m: {max: 130}, n: {max: 65}}
impl:
  numpy: layers_np.lstm_cell(x, h, c, w)
  jax: layers_jax.lstm_cell(x, h, c, w)
