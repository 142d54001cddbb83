# Findings that difftest is to accept. Give each a reason and a link.
format: 1
entries:
  - op: fuzz
    graph: [dynamic_slice, dynamic_index]
    dtype: float32
    modes: [jit]
    kind: mismatch
    symptom: inaccurate
    reason: Two dynamic slices are merged without clamping each start
    link: ''
    witness:
      spec:
        imports: [graphs, indexing]
        dtypes: [float32]
        inputs: {x0: {shape: '4', min: -4.0, max: 4.0}, x1: {shape: '1', dtype: int32, min: 'np.array([-7])', max: 'np.array([7])'}, x2: {shape: '', dtype: int32, min: -6, max: 5}}
        impl: {numpy: '(t0 := x0[indexing.windows((4,), indexing.wrapped(x1, (4,)), (3,))], t1 := np.take(t0, indexing.wrapped(x2, 3).clip(0, 2), 0), t1)[-1]', jax: '(t0 := lax.dynamic_slice(x0, list(x1), (3,)), t1 := lax.dynamic_index_in_dim(t0, x2, 0, keepdims=False), t1)[-1]'}
        output: {dtype: [float32], undefined: 'graphs.outside(x1, np.array([-7]), np.array([7])) or graphs.strays((t0 := x0[indexing.windows((4,), indexing.wrapped(x1, (4,)), (3,))]), 1e-18, 1e+12) or graphs.outside(x2, -6, 5) or graphs.strays((t1 := np.take(t0, indexing.wrapped(x2, 3).clip(0, 2), 0)), 1e-18, 1e+12)', error: compound}
      inputs: {x0: [0.0, 1.0, 0.0, 0.0], x1: [-1], x2: 0}
  - op: fuzz
    graph: [dynamic_slice, dynamic_slice]
    dtype: float32
    modes: [jit]
    kind: mismatch
    symptom: inaccurate
    reason: Two dynamic slices are merged without clamping each start
    link: ''
    witness:
      spec:
        imports: [graphs, indexing]
        dtypes: [float32]
        inputs: {x0: {shape: '3', min: 0, max: 4.0}, x1: {shape: '1', dtype: int32, min: 'np.array([-6])', max: 'np.array([6])'}, x2: {shape: '1', dtype: int32, min: 'np.array([-5])', max: 'np.array([5])'}}
        impl: {numpy: '(t0 := x0[indexing.windows((3,), indexing.wrapped(x1, (3,)), (2,))], t1 := t0[indexing.windows((2,), indexing.wrapped(x2, (2,)), (1,))], t1)[-1]', jax: '(t0 := lax.dynamic_slice(x0, list(x1), (2,)), t1 := lax.dynamic_slice(t0, list(x2), (1,)), t1)[-1]'}
        output: {dtype: [float32], undefined: 'graphs.outside(x1, np.array([-6]), np.array([6])) or graphs.strays((t0 := x0[indexing.windows((3,), indexing.wrapped(x1, (3,)), (2,))]), 1e-18, 1e+12) or graphs.outside(x2, np.array([-5]), np.array([5])) or graphs.strays((t1 := t0[indexing.windows((2,), indexing.wrapped(x2, (2,)), (1,))]), 1e-18, 1e+12)', error: compound}
      inputs: {x0: [0.0, 1.0, 0.0], x1: [1], x2: [-5]}
