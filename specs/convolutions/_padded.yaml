extends: _conv.yaml
attrs:
  dilation: {choice: [1, 2, 1, 3], per: s}
  padding: {choice: [SAME, VALID, SAME]}
