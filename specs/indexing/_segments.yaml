# Ids out of range are dropped.
extends: _indexed.yaml
inputs:
  x: {shape: "k *post"}
  ids: {shape: k, dtype: int32, min: -reach, max: n - 1 + reach, prepare: np.sort(ids) if ordered else ids}
dims:
  n: {min: 1}
attrs:
  ordered: {choice: [false, true]}
