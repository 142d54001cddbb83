extends: _rows.yaml
attrs:
  length: {int: [1, 2 * n]}
  resized: {choice: [false, false, true]}
  norm: {choice: [backward, ortho, forward]}
