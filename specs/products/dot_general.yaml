# Each form makes the same axes batch, contracted or free ones in another way.
op: dot_general
extends: _product.yaml
imports: [contracting]
inputs:
  a: {shape: p m q k}
  b: {shape: "(k,q,p)[turn] (p,n,q)[turn] (n,k,n)[turn] (q,p,k)[turn]"}
dims:
  p: {max: 9}
  q: {max: 9}
attrs:
  turn: {choice: [0, 1, 2]}
  result: {choice: [pqmn, pmn, qmn, mn, qpmn, kmn, pkmn, qkpmn]}
impl:
  numpy: np.einsum(f"pmqk,{('kpnq', 'qnkp', 'pqnk')[turn]}->{result}", a, b)
  jax: lax.dot_general(a, b, contracting.dimension_numbers(f"pmqk,{('kpnq', 'qnkp', 'pqnk')[turn]}->{result}"), "highest")
