# The defects of JAX 0.10.2 on an x86-64 CPU that the catalog finds in float32.
format: 1
entries:
  - op: tanh
    dtype: float32
    modes: [grad, grad+vmap]
    kind: mismatch
    symptom: inaccurate
    where:
      x: [-46 to -3, 3.3 to 46]
    max_error: 16000
    reason: 'It is taken as 1 - tanh(x)^2, which cancels'
    link: 'docs/findings.md#derivatives'
    witness:
      mode: grad
      dims: {shape: []}
      settings: {grad.by: x, grad.direction: reverse}
      example: 1
      inputs: {x: 10.0, tangent: 1.0}
  - op: mod
    dtype: float32
    modes: [jit, eager, const, vmap, layout, donate, sharded]
    kind: mismatch
    symptom: sign of zero
    where:
      expected: [-7.1e-46 to 7.1e-46]
    reason: 'A zero remainder takes the dividend''s sign'
    link: 'docs/findings.md#wrong-results-for-ordinary-inputs'
    witness:
      mode: jit
      dims: {s: []}
      inputs: {x: 0.0, y: -1.0}
  - op: expm1
    dtype: float32
    modes: [grad, grad+vmap]
    kind: mismatch
    symptom: inaccurate
    where:
      x: [-91 to -7.3]
    max_error: 25000
    reason: 'It is taken as y + 1, which cancels'
    link: 'docs/findings.md#derivatives'
    witness:
      mode: grad
      dims: {shape: []}
      settings: {grad.by: x, grad.direction: forward}
      inputs: {x: -20.0, tangent: 1.0}
  - op: celu
    dtype: float32
    modes: [grad, grad+vmap]
    kind: mismatch
    symptom: inaccurate
    where:
      x: [-200 to -3.6]
    max_error: 14000
    reason: 'It is taken as y + 1, which cancels'
    link: 'docs/findings.md#derivatives'
    witness:
      mode: grad
      dims: {shape: []}
      attrs: {alpha: 0.5}
      settings: {grad.by: x, grad.direction: reverse}
      inputs: {x: -9.135282, tangent: 1.0}
  - op: elu
    dtype: float32
    modes: [grad, grad+vmap]
    kind: mismatch
    symptom: inaccurate
    where:
      x: [-50 to -7.3]
    max_error: 25000
    reason: 'It is taken as y + 1, which cancels'
    link: 'docs/findings.md#derivatives'
    witness:
      mode: grad
      dims: {shape: []}
      attrs: {alpha: 1.0}
      settings: {grad.by: x, grad.direction: forward}
      inputs: {x: -20.0, tangent: 1.0}
  - op: atan2
    dtype: float32
    modes: [donate, jit, eager, const, vmap]
    kind: mismatch
    symptom: wrong NaN
    where:
      y: [-2e-31 to 3.1e-33, nan]
      x: [-3.2e-30 to 7.9e-31, nan]
    reason: 'Two subnormal parts give NaN'
    link: 'docs/findings.md#subnormal-inputs'
    witness:
      mode: donate
      dims: {s: []}
      settings: {donate.first: x}
      inputs: {x: 1e-38, y: 1e-38}
  - op: divide
    dtype: float32
    modes: [const, jit, eager, vmap]
    kind: mismatch
    symptom: wrong NaN
    where: {}
    reason: 'Division by a broadcast value multiplies by its reciprocal, which may be flushed'
    link: 'docs/findings.md#wrong-results-for-ordinary-inputs'
    witness:
      mode: const
      dims: {s: []}
      settings: {const.inputs: [y]}
      inputs: {x: inf, y: 1e+38}
  - op: divide
    dtype: float32
    modes: [const, jit, eager, vmap]
    kind: mismatch
    symptom: inaccurate
    where:
      y: [-inf to -3e23, 4.6e18 to inf]
    max_error: 220000
    reason: 'Division by a broadcast value multiplies by its reciprocal, which may be flushed'
    link: 'docs/findings.md#wrong-results-for-ordinary-inputs'
    witness:
      mode: const
      dims: {s: []}
      settings: {const.inputs: [y]}
      inputs: {x: -5.0, y: -1e+38}
  - op: divmod
    dtype: float32
    modes: [jit, eager, const, sharded, vmap]
    kind: mismatch
    symptom: sign of zero
    where:
      expected: [-1.8e-43 to 1.8e-43]
    reason: 'One of: A zero remainder takes the dividend''s sign; A zero quotient takes the divisor''s sign'
    link: 'docs/findings.md#wrong-results-for-ordinary-inputs'
    witness:
      mode: jit
      dims: {s: []}
      inputs: {x: 0.0, y: -1.0}
  - op: floor_divide
    dtype: float32
    modes: [jit, vmap, sharded, layout, eager, const]
    kind: mismatch
    symptom: sign of zero
    where:
      x: [-inf to 4.8e-38]
    reason: 'A zero quotient takes the divisor''s sign'
    link: 'docs/findings.md#wrong-results-for-ordinary-inputs'
    witness:
      mode: jit
      dims: {s: []}
      inputs: {x: -1.0, y: -2.0}
  - op: hypot
    dtype: float32
    modes: [grad, grad+vmap]
    kind: mismatch
    symptom: wrong NaN
    where:
      y: [-2.4e-10 to 5.9e-11, nan]
    reason: 'A square or a product overflows or underflows before the derivative does'
    link: 'docs/findings.md#derivatives'
    witness:
      mode: grad
      dims: {s: []}
      settings: {grad.by: y, grad.direction: forward}
      inputs: {x: 0.0, y: 1e-19, tangent: 1.0}
  - op: hypot
    dtype: float32
    modes: [grad+vmap, grad]
    kind: mismatch
    symptom: wrong NaN
    where:
      by_element: [false]
    reason: 'A square or a product overflows or underflows before the derivative does'
    link: 'docs/findings.md#derivatives'
    witness:
      mode: grad+vmap
      dims: {s: [8, 1], vmap.size: 2}
      settings: {vmap.in_axes: [0, null], grad.by: y, grad.direction: reverse}
      inputs: {x: {shape: [8, 1, 2], values: [-4.4329326e-07, -9.14e-43, -507280230000.0, 674516.06, -8.3810984e-32, -2.1020062e+37, 4.456327e-21, 799071600.0, -3.9713749e-38, -8.042355e-32, 1.6033107e-10, 3.4210795e+21, -7.952182e-12, -1.9867831e-12, 3e-45, -5.396768e-29]}, y: {shape: [8, 1, 1], values: [5.6380973, 3.69e-43, 4.3e-44, -1.1923781e-19, -3.232312e+20, 1.8269757e-26, 4.630344e+34, -2.8253737e+29]}, tangent: {shape: [8, 1, 1], values: [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]}}
  - op: hypot
    dtype: float32
    modes: [grad, grad+vmap]
    kind: mismatch
    symptom: wrong infinity
    where:
      x: [-2.2e-8 to -1.1e-44, 4.94066e-324 to 7.1e-8, nan]
    reason: 'A square or a product overflows or underflows before the derivative does'
    link: 'docs/findings.md#derivatives'
    witness:
      mode: grad
      dims: {s: []}
      settings: {grad.by: y, grad.direction: forward}
      inputs: {x: 1e-19, y: 1e-19, tangent: 1.0}
  - op: hypot
    dtype: float32
    modes: [grad+vmap, grad]
    kind: mismatch
    symptom: wrong infinity
    where:
      by_element: [false]
    reason: 'A square or a product overflows or underflows before the derivative does'
    link: 'docs/findings.md#derivatives'
    witness:
      mode: grad+vmap
      dims: {s: [8, 2134], vmap.size: 2}
      settings: {vmap.in_axes: [0, null], grad.by: y, grad.direction: reverse}
      inputs: {x: {file: baseline.witnesses/3e2a56cedcfafb6d.npz}, y: {file: baseline.witnesses/732a8c81abda9544.npz}, tangent: {file: baseline.witnesses/c07d589d16897dcd.npz}}
  - op: hypot
    dtype: float32
    modes: [grad, grad+vmap]
    kind: mismatch
    symptom: inaccurate
    where: {}
    max_error: 230000
    reason: 'A square or a product overflows or underflows before the derivative does'
    link: 'docs/findings.md#derivatives'
    witness:
      mode: grad+vmap
      dims: {s: [1, 1], vmap.size: 2}
      settings: {vmap.in_axes: [0, null], grad.by: y, grad.direction: reverse}
      inputs: {x: {shape: [1, 1, 2], values: [1.0047084e+26, 2.2741478e+25]}, y: {shape: [1, 1, 1], values: [2.4016257e+25]}, tangent: {shape: [1, 1, 1], values: [1.0]}}
  - op: hypot
    dtype: float32
    modes: [grad+vmap, grad]
    kind: mismatch
    symptom: inaccurate
    where:
      by_element: [false]
    max_error: 1600000.0
    reason: 'A square or a product overflows or underflows before the derivative does'
    link: 'docs/findings.md#derivatives'
    witness:
      mode: grad+vmap
      dims: {s: [1, 1], vmap.size: 2}
      settings: {vmap.in_axes: [0, null], grad.by: y, grad.direction: reverse}
      inputs: {x: {shape: [1, 1, 2], values: [1.0047084e+26, 2.2741478e+25]}, y: {shape: [1, 1, 1], values: [2.4016257e+25]}, tangent: {shape: [1, 1, 1], values: [1.0]}}
  - op: ldexp
    dtype: float32
    modes: [grad, grad+vmap]
    kind: mismatch
    symptom: wrong NaN
    where: {}
    reason: 'At 0 it is 1, whatever the exponent'
    link: 'docs/findings.md#derivatives'
    witness:
      mode: grad
      dims: {s: []}
      settings: {grad.by: x, grad.direction: reverse}
      inputs: {x: 2e+38, y: 0, tangent: 1.0}
  - op: ldexp
    dtype: float32
    modes: [grad, grad+vmap]
    kind: mismatch
    symptom: wrong infinity
    where: {}
    reason: 'At 0 it is 1, whatever the exponent'
    link: 'docs/findings.md#derivatives'
    witness:
      mode: grad
      dims: {s: []}
      settings: {grad.by: x, grad.direction: reverse}
      inputs: {x: 1.0, y: 127, tangent: 1.0}
  - op: ldexp
    dtype: float32
    modes: [grad, grad+vmap]
    kind: mismatch
    symptom: inaccurate
    where:
      x: [-inf to -4.8e24, -1.2e-5 to inf]
    reason: 'At 0 it is 1, whatever the exponent'
    link: 'docs/findings.md#derivatives'
    witness:
      mode: grad
      dims: {s: []}
      settings: {grad.by: x, grad.direction: forward}
      inputs: {x: 0.0, y: 1, tangent: 1.0}
  - op: pow
    dtype: float32
    modes: [jit, const, eager, vmap]
    kind: mismatch
    symptom: inaccurate
    where:
      x: [-2.9e-45 to 5e-32]
    max_error: 1700000000000.0
    reason: 'One of: An integer exponent is taken modulo 64; A subnormal base gives an unrelated number; Two subnormal parts give NaN'
    link: 'docs/findings.md#wrong-results-for-ordinary-inputs'
    witness:
      mode: jit
      dims: {s: []}
      inputs: {x: 1e-38, y: 0.1}
  - op: pow
    dtype: float32
    modes: [grad, grad+vmap]
    kind: mismatch
    symptom: wrong NaN
    where:
      y: [-7.2e-43 to 7.2e-43, nan]
      x: [-5.5e-20 to 8.3e-25, nan]
    reason: 'One of: A square or a product overflows or underflows before the derivative does; That of x^0 is NaN at 0'
    link: 'docs/findings.md#derivatives'
    witness:
      mode: grad
      dims: {s: []}
      settings: {grad.by: x, grad.direction: reverse}
      example: 0
      inputs: {x: 0.0, y: 0.0, tangent: 1.0}
  - op: pow_integer_exponent
    dtype: float32
    modes: [jit, eager, vmap, sharded, const]
    kind: mismatch
    symptom: wrong infinity
    where:
      y: [-inf to -5.9e6, 9.1e6 to inf, nan]
      x: [-inf to 6.6e-10, nan]
    reason: 'The exponent is rounded to the base''s dtype, which loses its parity'
    link: 'docs/findings.md#wrong-results-for-ordinary-inputs'
    witness:
      mode: jit
      dims: {s: []}
      inputs: {x: -0.1, y: -430379223}
  - op: pow_integer_exponent
    dtype: float32
    modes: [jit, eager, vmap, sharded, const]
    kind: mismatch
    symptom: inaccurate
    where: {}
    max_error: 17000000.0
    reason: 'The exponent is rounded to the base''s dtype, which loses its parity'
    link: 'docs/findings.md#wrong-results-for-ordinary-inputs'
    witness:
      mode: vmap
      dims: {s: [], vmap.size: 1}
      settings: {vmap.in_axes: [0, 0]}
      inputs: {x: [-1.0], y: [465168073]}
  - op: pmax
    dtype: float32
    modes: [const, vmap, jit, eager]
    kind: mismatch
    symptom: wrong NaN
    where:
      x.has_nan: [true]
    reason: 'A NaN is dropped'
    link: 'docs/findings.md#wrong-results-for-ordinary-inputs'
    witness:
      mode: const
      dims: {s: []}
      settings: {const.inputs: [x]}
      inputs: {x: [0.0, 0.0, 0.0, nan]}
  - op: pmin
    dtype: float32
    modes: [jit, const, eager, vmap]
    kind: mismatch
    symptom: wrong NaN
    where:
      x.has_nan: [true]
    reason: 'A NaN is dropped'
    link: 'docs/findings.md#wrong-results-for-ordinary-inputs'
    witness:
      mode: jit
      dims: {s: []}
      inputs: {x: [0.0, nan, 0.0, 0.0]}
  - op: idct
    dtype: float32
    modes: [sharded, jit, eager, const, vmap]
    kind: error
    symptom: error
    message: 'JaxRuntimeError: INTERNAL: RET_CHECK failure'
    where: {}
    reason: 'The partitioner hands an FFT a layout that it can''t take'
    link: 'docs/findings.md#crashes-hangs-and-exceptions'
    witness:
      mode: sharded
      dims: {batch: [1], n: 129}
      attrs: {norm: null}
      settings: {sharded.parts: 4, sharded.axes: [1, 1]}
      inputs: {x: {file: baseline.witnesses/852141e5f81af137.npz}}
  - op: rfftn
    dtype: float32
    modes: [sharded, jit, eager, const, vmap]
    kind: error
    symptom: error
    message: 'JaxRuntimeError: INTERNAL: RET_CHECK failure'
    where: {}
    reason: 'The partitioner hands an FFT a layout that it can''t take'
    link: 'docs/findings.md#crashes-hangs-and-exceptions'
    witness:
      mode: sharded
      dims: {batch: [], s: [1, 8]}
      settings: {sharded.parts: 4, sharded.axes: [0, 1]}
      inputs: {x: {shape: [1, 8], values: [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]}}
  - op: scatter_max
    dtype: float32
    modes: [grad, grad+vmap]
    kind: mismatch
    symptom: wrong NaN
    where: {}
    reason: 'A clipped index gives NaN or infinity, and an update that loses leaves a rounding error'
    link: 'docs/findings.md#derivatives'
    witness:
      mode: grad
      dims: {pre: [], post: [], k: 1, n: 1}
      attrs: {reach: 3, mode: clip}
      settings: {grad.by: updates, grad.direction: forward}
      inputs: {x: [0.0], i: [1], updates: [1.0], tangent: [1.0]}
  - op: scatter_max
    dtype: float32
    modes: [grad, grad+vmap]
    kind: mismatch
    symptom: wrong infinity
    where: {}
    reason: 'A clipped index gives NaN or infinity, and an update that loses leaves a rounding error'
    link: 'docs/findings.md#derivatives'
    witness:
      mode: grad
      dims: {pre: [], post: [1], k: 8, n: 1}
      attrs: {reach: 3, mode: clip}
      settings: {grad.by: updates, grad.direction: forward}
      inputs: {x: {shape: [1, 1], values: [1.0]}, i: [-1, -2, 3, 3, 3, 1, 1, 3], updates: {shape: [8, 1], values: [2.0, 0.0, 0.0, -2.0, -4.0, -3.0, 0.0, 3.0]}, tangent: {shape: [8, 1], values: [1.0, 1.0, -1.0, 1.0, 1.0, -1.0, -1.0, 1.0]}}
  - op: scatter_max
    dtype: float32
    modes: [grad, grad+vmap]
    kind: mismatch
    symptom: inaccurate
    where:
      x.largest: [13 to 8.6e37]
    reason: 'A clipped index gives NaN or infinity, and an update that loses leaves a rounding error'
    link: 'docs/findings.md#derivatives'
    witness:
      mode: grad+vmap
      dims: {pre: [5, 4], post: [2, 2], k: 4, n: 6, vmap.size: 17}
      attrs: {reach: 3, mode: drop}
      settings: {vmap.in_axes: [0, 0, 0], grad.by: x, grad.direction: forward}
      inputs: {x: {file: baseline.witnesses/2543cfe312263001.npz}, i: {file: baseline.witnesses/1524a1614ae14569.npz}, updates: {file: baseline.witnesses/2a3fd0700738b18b.npz}, tangent: {file: baseline.witnesses/d08c08b594923655.npz}}
  - op: lstm_cell
    dtype: float32
    modes: [grad, grad+vmap]
    kind: mismatch
    symptom: inaccurate
    where: {}
    max_error: 31000
    reason: 'One of: It is taken as 1 - tanh(x)^2, which cancels; It is taken as y (1 - y), which cancels'
    link: 'docs/findings.md#derivatives'
    witness:
      mode: grad
      dims: {b: 1, m: 4, n: 15}
      settings: {grad.by: w, grad.direction: forward}
      inputs: {x: {shape: [1, 4], values: [-2.0, -10.0, 0.0, -1e-45]}, h: {shape: [1, 15], values: [-1.1914022e-05, 8.70234e-07, -0.0009783917, 6.7486963e-06, -0.30385643, 8.339469e-06, -2.989965e-06, -0.00057216536, -0.00039250834, 1.5047599e-06, -8.858233e-06, -0.0005709291, 0.028906215, -0.11988252, -0.29115462]}, c: {shape: [1, 15], values: [0.37487447, 1.0682877, 1.0682877, 1.0682877, 1.0682877, 1.0682877, 0.37487447, 1.0682877, 0.37487447, 1.0682877, 0.37487447, 0.37487447, 0.37487447, 1.0682877, 1.0682877]}, w: {file: baseline.witnesses/7e46445d8adfdf38.npz}, tangent: {file: baseline.witnesses/91e7851428d1faa9.npz}}
  - op: eigvals
    dtype: float32
    modes: [jit, eager, const, vmap]
    kind: mismatch
    symptom: inaccurate
    where: {}
    reason: 'A matrix that LAPACK scales into its safe range is not scaled back'
    link: 'docs/findings.md#linear-algebra-convolutions-and-layers'
    witness:
      mode: jit
      dims: {batch: [], n: 1}
      inputs: {a: {shape: [1, 1], values: [1e-13]}}
  - op: pad
    dtype: float32
    modes: [grad, grad+vmap]
    kind: error
    symptom: error
    message: 'TypeError: Error interpreting argument to reduce_sum as a JAX value. The problematic value is of typ'
    where: {}
    reason: 'The gradient by the padding value alone fails inside JAX'
    link: 'docs/findings.md#crashes-hangs-and-exceptions'
    witness:
      mode: grad
      dims: {s: [0]}
      attrs: {lo: [0], hi: [0], interior: [0]}
      settings: {grad.by: value, grad.direction: reverse}
      inputs: {x: [], value: 0.0, tangent: 1.0}
  - op: random_normal
    dtype: float32
    modes: [jit, const, sharded, eager, vmap]
    kind: mismatch
    symptom: inaccurate
    where: {}
    max_error: 24
    reason: 'It loses digits near 1: in float64, six of them'
    link: 'docs/findings.md#real-functions-past-the-catalogs-limit-of-16-ulp'
    witness:
      mode: jit
      attrs: {rows: 1, columns: 572}
      inputs: {key: [4294967295, 2]}
  - op: reduce_variadic
    dtype: float32
    modes: [grad, grad+vmap]
    kind: error
    symptom: error
    message: 'TypeError: Error interpreting argument to reshape as a JAX value. The problematic value is of type <'
    where: {}
    reason: 'A derivative fails inside JAX if one operand is an integer'
    link: 'docs/findings.md#crashes-hangs-and-exceptions'
    witness:
      mode: grad
      dims: {s: [0]}
      attrs: {over: [true]}
      settings: {grad.by: x, grad.direction: reverse}
      inputs: {x: [], y: [], tangent: []}
  - op: cumlogsumexp
    dtype: float32
    modes: [grad, grad+vmap]
    kind: mismatch
    symptom: inaccurate
    where: {}
    max_error: 25000000.0
    reason: 'The weights come from the rounded result, so they don''t add up to 1'
    link: 'docs/findings.md#derivatives'
    witness:
      mode: grad
      dims: {s: [3, 2, 8, 1, 8, 1, 3, 4]}
      attrs: {axis: 4, reverse: true}
      settings: {grad.by: x, grad.direction: forward}
      inputs: {x: {file: baseline.witnesses/041865c33ea363ab.npz}, tangent: {file: baseline.witnesses/111ae8e545984870.npz}}
  - op: cumprod
    dtype: float32
    modes: [grad, grad+vmap]
    kind: mismatch
    symptom: wrong NaN
    where: {}
    reason: 'Partial products overflow, in an order that the product itself doesn''t take'
    link: 'docs/findings.md#derivatives'
    witness:
      mode: grad
      dims: {s: [5]}
      attrs: {axis: 0, reverse: false}
      settings: {grad.by: x, grad.direction: reverse}
      inputs: {x: [0.0, 0.0, 10000000.0, 5e+31, 0.0], tangent: [1.0, 1.0, 1.0, 1.0, 1.0]}
  - op: bessel_i0
    dtype: float32
    modes: [jit, eager, const, vmap, donate]
    kind: mismatch
    symptom: wrong NaN
    where:
      x: [-inf to -3.4e38, 3.4e38 to inf]
    reason: 'The factor exp(x) overflows first, and an infinite x gives NaN'
    link: 'docs/findings.md#overflow-and-underflow-before-the-result-does'
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: -inf}
  - op: bessel_i0
    dtype: float32
    modes: [jit, eager, const, vmap, donate]
    kind: mismatch
    symptom: wrong infinity
    where:
      x: [-160 to -58, 69 to 130]
    reason: 'The factor exp(x) overflows first, and an infinite x gives NaN'
    link: 'docs/findings.md#overflow-and-underflow-before-the-result-does'
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: 90.0}
  - op: bessel_i0
    dtype: float32
    modes: [grad, grad+vmap]
    kind: mismatch
    symptom: wrong NaN
    where:
      x: [-240 to -41, 41 to 240]
    reason: 'It is a difference that cancels near 0, and is 1 at 0'
    link: 'docs/findings.md#derivatives'
    witness:
      mode: grad
      dims: {shape: []}
      settings: {grad.by: x, grad.direction: reverse}
      inputs: {x: 90.0, tangent: 1.0}
  - op: bessel_i0
    dtype: float32
    modes: [grad, grad+vmap]
    kind: mismatch
    symptom: inaccurate
    where:
      x: [-0.011 to 0.012]
    reason: 'It is a difference that cancels near 0, and is 1 at 0'
    link: 'docs/findings.md#derivatives'
    witness:
      mode: grad
      dims: {shape: []}
      settings: {grad.by: x, grad.direction: reverse}
      inputs: {x: 0.0, tangent: 1.0}
  - op: bessel_i1
    dtype: float32
    modes: [jit, eager, vmap, layout, donate, const]
    kind: mismatch
    symptom: wrong NaN
    where:
      x: [-inf to -3.4e38, 3.4e38 to inf]
    reason: 'The factor exp(x) overflows first, and an infinite x gives NaN'
    link: 'docs/findings.md#overflow-and-underflow-before-the-result-does'
    witness:
      mode: eager
      dims: {shape: []}
      inputs: {x: -inf}
  - op: bessel_i1
    dtype: float32
    modes: [jit, eager, vmap, layout, donate, const]
    kind: mismatch
    symptom: wrong infinity
    where:
      x: [-160 to -64, 64 to 160]
    reason: 'The factor exp(x) overflows first, and an infinite x gives NaN'
    link: 'docs/findings.md#overflow-and-underflow-before-the-result-does'
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: 90.0}
  - op: bessel_i1
    dtype: float32
    modes: [grad, grad+vmap]
    kind: mismatch
    symptom: wrong NaN
    where:
      x: [-170 to -58, 64 to 140]
    reason: 'The factor exp(x) overflows first, and an infinite x gives NaN'
    link: 'docs/findings.md#overflow-and-underflow-before-the-result-does'
    witness:
      mode: grad
      dims: {shape: []}
      settings: {grad.by: x, grad.direction: forward}
      inputs: {x: 90.0, tangent: 1.0}
  - op: bessel_jn
    dtype: float32
    modes: [jit, eager, const, donate, sharded, vmap]
    kind: mismatch
    symptom: wrong NaN
    where:
      x: [-4 to 4]
    reason: 'The recurrence overflows for a small argument: in float32, for ordinary ones'
    link: 'docs/findings.md#special-functions'
    witness:
      mode: jit
      dims: {s: []}
      attrs: {v: 0}
      inputs: {x: 0.0}
  - op: bessel_jn
    dtype: float32
    modes: [jit, eager, const, donate, sharded, vmap]
    kind: mismatch
    symptom: inaccurate
    where:
      x: [-inf to -0.14, 0.16 to inf]
    max_error: 3500000.0
    reason: 'The recurrence overflows for a small argument: in float32, for ordinary ones'
    link: 'docs/findings.md#special-functions'
    witness:
      mode: eager
      dims: {s: []}
      attrs: {v: 1}
      inputs: {x: 3.45}
  - op: bessel_jn
    dtype: float32
    modes: [grad+vmap, grad]
    kind: mismatch
    symptom: wrong NaN
    where:
      x: [-9.6 to 9.6]
    reason: 'The recurrence overflows for a small argument: in float32, for ordinary ones'
    link: 'docs/findings.md#special-functions'
    witness:
      mode: grad+vmap
      dims: {s: [], vmap.size: 1}
      attrs: {v: 0}
      settings: {vmap.in_axes: [0], grad.by: x, grad.direction: forward}
      inputs: {x: [0.0], tangent: [1.0]}
  - op: bessel_jn
    dtype: float32
    modes: [grad+vmap, grad]
    kind: mismatch
    symptom: inaccurate
    where:
      x: [-inf to -2.1, 2.1 to inf]
    max_error: 11000000.0
    reason: 'The recurrence overflows for a small argument: in float32, for ordinary ones'
    link: 'docs/findings.md#special-functions'
    witness:
      mode: grad+vmap
      dims: {s: [], vmap.size: 1}
      attrs: {v: 0}
      settings: {vmap.in_axes: [0], grad.by: x, grad.direction: forward}
      inputs: {x: [8.219985], tangent: [1.0]}
  - op: beta
    dtype: float32
    modes: [jit, eager, const, vmap, sharded]
    kind: mismatch
    symptom: wrong NaN
    where: {}
    reason: 'One of: A negative argument gives NaN or a wrong value when the other is 8 or more; It is NaN where a + b is a pole of gamma; It is NaN at a negative integer, where the poles cancel'
    link: 'docs/findings.md#special-functions'
    witness:
      mode: jit
      dims: {s: []}
      inputs: {a: -0.5, b: -178.5}
  - op: beta
    dtype: float32
    modes: [jit, eager, const, vmap, sharded]
    kind: mismatch
    symptom: inaccurate
    where: {}
    max_error: 2600000.0
    reason: 'One of: A negative argument gives NaN or a wrong value when the other is 8 or more; It is NaN where a + b is a pole of gamma; It is NaN at a negative integer, where the poles cancel'
    link: 'docs/findings.md#special-functions'
    witness:
      mode: eager
      dims: {s: []}
      inputs: {a: 4.0216073e+35, b: -0.00026304252}
  - op: beta
    dtype: float32
    modes: [grad, grad+vmap]
    kind: mismatch
    symptom: wrong NaN
    where: {}
    reason: 'One of: A negative argument gives NaN or a wrong value when the other is 8 or more; It is NaN where a + b is a pole of gamma; It is NaN at a negative integer, where the poles cancel'
    link: 'docs/findings.md#special-functions'
    witness:
      mode: grad
      dims: {s: [1, 1]}
      settings: {grad.by: b, grad.direction: reverse}
      inputs: {a: {shape: [1, 1], values: [7.5301557e-22]}, b: {shape: [1, 1], values: [4.1154265]}, tangent: {shape: [1, 1], values: [1.0]}}
  - op: beta
    dtype: float32
    modes: [grad]
    kind: mismatch
    symptom: wrong NaN
    where:
      by_element: [false]
    reason: 'One of: A negative argument gives NaN or a wrong value when the other is 8 or more; It is NaN where a + b is a pole of gamma; It is NaN at a negative integer, where the poles cancel'
    link: 'docs/findings.md#special-functions'
    witness:
      mode: grad
      dims: {s: [2]}
      settings: {grad.by: b, grad.direction: reverse}
      inputs: {a: [1.0, -0.1], b: [2e+34], tangent: [1.0]}
  - op: beta
    dtype: float32
    modes: [grad, grad+vmap]
    kind: mismatch
    symptom: inaccurate
    where: {}
    max_error: 170000000.0
    reason: 'One of: A negative argument gives NaN or a wrong value when the other is 8 or more; It is NaN where a + b is a pole of gamma; It is NaN at a negative integer, where the poles cancel'
    link: 'docs/findings.md#special-functions'
    witness:
      mode: grad+vmap
      dims: {s: [], vmap.size: 1}
      settings: {vmap.in_axes: [-1, null], grad.by: a, grad.direction: forward}
      inputs: {a: [-1e-05], b: [-6963.1], tangent: [1.0]}
  - op: betaln
    dtype: float32
    modes: [jit, eager, const, donate, vmap]
    kind: mismatch
    symptom: wrong NaN
    where: {}
    reason: 'One of: A negative argument gives NaN or a wrong value when the other is 8 or more; It is NaN where both arguments are 0; It is NaN at a negative integer, where the poles cancel'
    link: 'docs/findings.md#special-functions'
    witness:
      mode: jit
      dims: {s: []}
      inputs: {a: 0.0, b: 0.0}
  - op: betaln
    dtype: float32
    modes: [jit, eager, const, donate, vmap]
    kind: mismatch
    symptom: inaccurate
    where: {}
    max_error: 1.6e+17
    reason: 'One of: A negative argument gives NaN or a wrong value when the other is 8 or more; It is NaN where both arguments are 0; It is NaN at a negative integer, where the poles cancel'
    link: 'docs/findings.md#special-functions'
    witness:
      mode: eager
      dims: {s: []}
      inputs: {a: -85.1, b: 85.2}
  - op: betaln
    dtype: float32
    modes: [grad, grad+vmap]
    kind: mismatch
    symptom: wrong NaN
    where: {}
    reason: 'One of: A negative argument gives NaN or a wrong value when the other is 8 or more; It is NaN where both arguments are 0; It is NaN at a negative integer, where the poles cancel'
    link: 'docs/findings.md#special-functions'
    witness:
      mode: grad
      dims: {s: []}
      settings: {grad.by: a, grad.direction: reverse}
      inputs: {a: -0.1, b: -0.1, tangent: 1.0}
  - op: betaln
    dtype: float32
    modes: [grad, grad+vmap]
    kind: mismatch
    symptom: inaccurate
    where: {}
    max_error: 310000
    reason: 'One of: A negative argument gives NaN or a wrong value when the other is 8 or more; It is NaN where both arguments are 0; It is NaN at a negative integer, where the poles cancel'
    link: 'docs/findings.md#special-functions'
    witness:
      mode: grad
      dims: {s: []}
      settings: {grad.by: a, grad.direction: reverse}
      inputs: {a: 1e+35, b: 1e+33, tangent: 1.0}
  - op: boxcox
    dtype: float32
    modes: [jit, eager, const, vmap, layout]
    kind: mismatch
    symptom: wrong NaN
    where: {}
    reason: 'The power overflows, or its logarithm underflows, before the division'
    link: 'docs/findings.md#overflow-and-underflow-before-the-result-does'
    witness:
      mode: const
      dims: {s: []}
      settings: {const.inputs: [power]}
      inputs: {x: 1.0, power: -2.661314e-39}
  - op: boxcox
    dtype: float32
    modes: [jit, eager, const, vmap, layout]
    kind: mismatch
    symptom: wrong infinity
    where:
      expected: [-4.1e59 to -2.8e17, 2e31 to 9e43, nan]
    reason: 'The power overflows, or its logarithm underflows, before the division'
    link: 'docs/findings.md#overflow-and-underflow-before-the-result-does'
    witness:
      mode: jit
      dims: {s: []}
      inputs: {x: 12.0, power: 36.0}
  - op: boxcox
    dtype: float32
    modes: [jit, eager, const, vmap, layout]
    kind: mismatch
    symptom: inaccurate
    where: {}
    max_error: 240000
    reason: 'The power overflows, or its logarithm underflows, before the division'
    link: 'docs/findings.md#overflow-and-underflow-before-the-result-does'
    witness:
      mode: eager
      dims: {s: []}
      inputs: {x: 2.0, power: 1.2e-38}
  - op: boxcox
    dtype: float32
    modes: [grad+vmap, grad]
    kind: mismatch
    symptom: wrong NaN
    where: {}
    reason: 'One of: It is taken as y + 1, which cancels; By the power it is 0 at 0, and cancels nearby'
    link: 'docs/findings.md#derivatives'
    witness:
      mode: grad
      dims: {s: []}
      settings: {grad.by: x, grad.direction: forward}
      inputs: {x: 1e-08, power: 5e+30, tangent: 1.0}
  - op: boxcox
    dtype: float32
    modes: [grad+vmap, grad]
    kind: mismatch
    symptom: wrong infinity
    where: {}
    reason: 'One of: It is taken as y + 1, which cancels; By the power it is 0 at 0, and cancels nearby'
    link: 'docs/findings.md#derivatives'
    witness:
      mode: grad+vmap
      dims: {s: [], vmap.size: 1}
      settings: {vmap.in_axes: [0, -1], grad.by: power, grad.direction: reverse}
      inputs: {x: [2.0], power: [1e-19], tangent: [1.0]}
  - op: boxcox
    dtype: float32
    modes: [grad+vmap, grad]
    kind: mismatch
    symptom: inaccurate
    where: {}
    max_error: 390000
    reason: 'One of: It is taken as y + 1, which cancels; By the power it is 0 at 0, and cancels nearby'
    link: 'docs/findings.md#derivatives'
    witness:
      mode: grad+vmap
      dims: {s: [], vmap.size: 1}
      settings: {vmap.in_axes: [0, -1], grad.by: power, grad.direction: reverse}
      inputs: {x: [2.0], power: [0.0], tangent: [1.0]}
  - op: boxcox1p
    dtype: float32
    modes: [jit, const, vmap, donate, layout, eager]
    kind: mismatch
    symptom: wrong NaN
    where: {}
    reason: 'The power overflows, or its logarithm underflows, before the division'
    link: 'docs/findings.md#overflow-and-underflow-before-the-result-does'
    witness:
      mode: jit
      dims: {s: [1, 0, 1, 1, 2, 0, 1]}
      inputs: {x: {shape: [1, 1, 1, 1, 2, 1, 1], values: [-0.46634966, 4.5103965]}, power: [-3.4028235e+38]}
  - op: boxcox1p
    dtype: float32
    modes: [jit, const, vmap, donate, layout, eager]
    kind: mismatch
    symptom: wrong infinity
    where:
      expected: [-inf to -10, 1.5e8 to 7.1e131, nan]
    reason: 'The power overflows, or its logarithm underflows, before the division'
    link: 'docs/findings.md#overflow-and-underflow-before-the-result-does'
    witness:
      mode: const
      dims: {s: []}
      settings: {const.inputs: [x, power]}
      inputs: {x: 27.0, power: 27.0}
  - op: boxcox1p
    dtype: float32
    modes: [jit, const, vmap, donate, layout, eager]
    kind: mismatch
    symptom: inaccurate
    where: {}
    max_error: 270000
    reason: 'The power overflows, or its logarithm underflows, before the division'
    link: 'docs/findings.md#overflow-and-underflow-before-the-result-does'
    witness:
      mode: jit
      dims: {s: []}
      inputs: {x: 0.01, power: 1e-36}
  - op: boxcox1p
    dtype: float32
    modes: [grad, grad+vmap]
    kind: mismatch
    symptom: wrong NaN
    where: {}
    reason: 'One of: It is taken as y + 1, which cancels; By the power it is 0 at 0, and cancels nearby'
    link: 'docs/findings.md#derivatives'
    witness:
      mode: grad+vmap
      dims: {s: [], vmap.size: 1}
      settings: {vmap.in_axes: [0, 0], grad.by: power, grad.direction: reverse}
      inputs: {x: [0.0], power: [1e-19], tangent: [1.0]}
  - op: boxcox1p
    dtype: float32
    modes: [grad, grad+vmap]
    kind: mismatch
    symptom: wrong infinity
    where: {}
    reason: 'One of: It is taken as y + 1, which cancels; By the power it is 0 at 0, and cancels nearby'
    link: 'docs/findings.md#derivatives'
    witness:
      mode: grad+vmap
      dims: {s: [], vmap.size: 1}
      settings: {vmap.in_axes: [0, 0], grad.by: power, grad.direction: reverse}
      inputs: {x: [1.0], power: [1e-19], tangent: [1.0]}
  - op: boxcox1p
    dtype: float32
    modes: [grad, grad+vmap]
    kind: mismatch
    symptom: inaccurate
    where: {}
    reason: 'One of: It is taken as y + 1, which cancels; By the power it is 0 at 0, and cancels nearby'
    link: 'docs/findings.md#derivatives'
    witness:
      mode: grad
      dims: {s: []}
      settings: {grad.by: x, grad.direction: reverse}
      inputs: {x: 50.0, power: -4.0, tangent: 1.0}
  - op: comb
    dtype: float32
    modes: [jit, const, vmap, donate, eager]
    kind: mismatch
    symptom: wrong NaN
    where:
      n: [8.1e31 to inf, nan]
      k: [-0.00049 to inf, nan]
    reason: 'It subtracts log-gammas, which cancel for a large n'
    link: 'docs/findings.md#special-functions'
    witness:
      mode: jit
      dims: {s: []}
      inputs: {n: 5e+36, k: 0.0}
  - op: comb
    dtype: float32
    modes: [jit, const, vmap, donate, eager]
    kind: mismatch
    symptom: wrong infinity
    where:
      n: [120 to inf, nan]
    reason: 'It subtracts log-gammas, which cancel for a large n'
    link: 'docs/findings.md#special-functions'
    witness:
      mode: jit
      dims: {s: []}
      inputs: {n: 50000000.0, k: 5.0}
  - op: comb
    dtype: float32
    modes: [jit, const, vmap, donate, eager]
    kind: mismatch
    symptom: inaccurate
    where:
      k: [1.3e-17 to inf]
      n: [4.5e-41 to inf]
    max_error: 1400000.0
    reason: 'It subtracts log-gammas, which cancel for a large n'
    link: 'docs/findings.md#special-functions'
    witness:
      mode: jit
      dims: {s: []}
      inputs: {n: 5000.0, k: 1.0}
  - op: conv_batch_groups
    dtype: float32
    modes: [sharded]
    kind: crash
    symptom: crash
    where: {}
    reason: 'The partitioner aborts on some convolutions, windows and scatters'
    link: 'docs/findings.md#crashes-hangs-and-exceptions'
    witness:
      mode: sharded
      dims: {n: 3, ci: 1, co: 3, s: [8], k: [1]}
      attrs: {stride: [3], dilation: [1], padding: VALID, g: 3}
      settings: {sharded.parts: 2, sharded.axes: [0, 1, -2]}
      inputs: {x: {file: baseline.witnesses/297cc3eb5dd26a62.npz}, w: {shape: [9, 1, 1], values: [92.17786, 84.57853, 82.74248, 90.44737, 91.14178, 85.33688, 93.57742, 89.078255, 94.50293]}}
  - op: conv_general
    dtype: float32
    modes: [sharded]
    kind: crash
    symptom: crash
    where: {}
    reason: 'The partitioner aborts on some convolutions, windows and scatters'
    link: 'docs/findings.md#crashes-hangs-and-exceptions'
    witness:
      mode: sharded
      dims: {n: 1, ci: 1, co: 1, s: [3], k: [2]}
      attrs: {stride: [1], spread: [2], dilation: [2], lo: [-1], hi: [2]}
      settings: {sharded.parts: 2, sharded.axes: [0, 0, 0]}
      example: 0
      inputs: {x: {shape: [1, 1, 3], values: [1.0, 2.0, 3.0]}, w: {shape: [1, 1, 2], values: [1.0, 10.0]}}
  - op: betainc
    dtype: float32
    modes: [jit, vmap, donate, sharded]
    kind: mismatch
    symptom: wrong NaN
    where: {}
    reason: 'One of: A small result is taken as 1 minus a large one, and may be negative; The factor in front is the exponential of large terms that cancel'
    link: 'docs/findings.md#special-functions'
    witness:
      mode: jit
      dims: {s: []}
      inputs: {a: 5e+36, b: 1.0, x: 0.0}
  - op: betainc
    dtype: float32
    modes: [jit, vmap, donate, sharded]
    kind: mismatch
    symptom: wrong infinity
    where: {}
    reason: 'One of: A small result is taken as 1 minus a large one, and may be negative; The factor in front is the exponential of large terms that cancel'
    link: 'docs/findings.md#special-functions'
    witness:
      mode: vmap
      dims: {s: [9, 17], vmap.size: 17}
      settings: {vmap.in_axes: [null, 0, -1]}
      inputs: {a: {file: baseline.witnesses/f02b5c864a94af97.npz}, b: {file: baseline.witnesses/e48d4ed3f3a397a6.npz}, x: {file: baseline.witnesses/938729e53f13218f.npz}}
  - op: betainc
    dtype: float32
    modes: [jit, vmap, donate, sharded]
    kind: mismatch
    symptom: inaccurate
    where: {}
    max_error: 1500000000.0
    reason: 'One of: A small result is taken as 1 minus a large one, and may be negative; The factor in front is the exponential of large terms that cancel'
    link: 'docs/findings.md#special-functions'
    witness:
      mode: jit
      dims: {s: []}
      inputs: {a: 0.1, b: 200.0, x: 0.00020505035}
  - op: betainc
    dtype: float32
    modes: [grad]
    kind: mismatch
    symptom: wrong NaN
    where: {}
    reason: 'A branch that is not taken, or a step that overflows, makes it NaN or infinite'
    link: 'docs/findings.md#derivatives'
    witness:
      mode: grad
      dims: {s: []}
      settings: {grad.by: x, grad.direction: reverse}
      inputs: {a: 0.0, b: 5e+36, x: 0.1, tangent: 1.0}
  - op: digamma
    dtype: float32
    modes: [jit, vmap, donate, sharded]
    kind: mismatch
    symptom: inaccurate
    where:
      x: [-inf to inf]
    max_error: 56000
    reason: 'The same'
    link: 'docs/findings.md#real-functions-past-the-catalogs-limit-of-16-ulp'
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: 1.45}
  - op: digamma
    dtype: float32
    modes: [grad, grad+vmap]
    kind: mismatch
    symptom: wrong infinity
    where:
      x: [-inf to inf]
    reason: 'It is polygamma, which is wrong below about -9'
    link: 'docs/findings.md#derivatives'
    witness:
      mode: grad
      dims: {shape: []}
      settings: {grad.by: x, grad.direction: reverse}
      inputs: {x: -9.98, tangent: 1.0}
  - op: digamma
    dtype: float32
    modes: [grad, grad+vmap]
    kind: mismatch
    symptom: inaccurate
    where:
      x: [-inf to inf]
    max_error: 13000000.0
    reason: 'It is polygamma, which is wrong below about -9'
    link: 'docs/findings.md#derivatives'
    witness:
      mode: grad
      dims: {shape: []}
      settings: {grad.by: x, grad.direction: reverse}
      inputs: {x: -18.5, tangent: 1.0}
  - op: entr
    dtype: float32
    modes: [jit, const, layout, sharded]
    kind: mismatch
    symptom: sign of zero
    where:
      x: [0]
    reason: 'At 0 it gives -0'
    link: 'docs/findings.md#special-functions'
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: 0.0}
  - op: erf_inv
    dtype: float32
    modes: [jit, const, donate]
    kind: mismatch
    symptom: inaccurate
    where:
      x: [-inf to inf]
    max_error: 150
    reason: 'It loses digits near 1: in float64, six of them'
    link: 'docs/findings.md#real-functions-past-the-catalogs-limit-of-16-ulp'
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: 0.9998}
  - op: erfc
    dtype: float32
    modes: [jit, const, vmap, donate, sharded]
    kind: mismatch
    symptom: inaccurate
    where:
      x: [-23 to 5e6]
    max_error: 34
    reason: 'In float32, tens of ULP off in the tail'
    link: 'docs/findings.md#real-functions-past-the-catalogs-limit-of-16-ulp'
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: 8.9}
  - op: erfcx
    dtype: float32
    modes: [jit, const, vmap, donate]
    kind: mismatch
    symptom: inaccurate
    where:
      x: [-inf to inf]
    max_error: 2600000000000.0
    reason: 'It multiplies by erfc, which is flushed before the asymptotic series takes over'
    link: 'docs/findings.md#special-functions'
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: 9.3}
  - op: factorial
    dtype: float32
    modes: [jit, const, layout, sharded]
    kind: mismatch
    symptom: inaccurate
    where:
      x: [-370 to 2100]
    max_error: 880
    reason: 'It is exp(lgamma(x)), so the error grows with the result'
    link: 'docs/findings.md#real-functions-past-the-catalogs-limit-of-16-ulp'
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: 33.63322}
  - op: gamma
    dtype: float32
    modes: [jit, eager, vmap, layout, sharded]
    kind: mismatch
    symptom: inaccurate
    where:
      x: [-inf to inf]
    max_error: 57
    reason: 'It is exp(lgamma(x)), so the error grows with the result'
    link: 'docs/findings.md#real-functions-past-the-catalogs-limit-of-16-ulp'
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: 30.0}
  - op: gamma_logpdf
    dtype: float32
    modes: [jit, donate, sharded]
    kind: mismatch
    symptom: inaccurate
    where: {}
    reason: 'Its error is absolute, so it loses every digit near its roots'
    link: 'docs/findings.md#real-functions-past-the-catalogs-limit-of-16-ulp'
    witness:
      mode: jit
      dims: {s: []}
      inputs: {x: 0.0, a: 1.0}
  - op: i0
    dtype: float32
    modes: [jit, eager, const, layout, donate, sharded]
    kind: mismatch
    symptom: wrong NaN
    where:
      x: [-inf to -35000, 270 to inf]
    reason: 'The factor exp(x) overflows first, and an infinite x gives NaN'
    link: 'docs/findings.md#overflow-and-underflow-before-the-result-does'
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: inf}
  - op: i0
    dtype: float32
    modes: [jit, eager, const, layout, donate, sharded]
    kind: mismatch
    symptom: wrong infinity
    where:
      x: [-inf to inf]
    reason: 'The factor exp(x) overflows first, and an infinite x gives NaN'
    link: 'docs/findings.md#overflow-and-underflow-before-the-result-does'
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: 90.0}
  - op: igamma
    dtype: float32
    modes: [jit, layout, donate, sharded]
    kind: timeout
    symptom: timeout
    where: {}
    reason: 'The series takes more steps the larger a is, with no limit'
    link: 'docs/findings.md#crashes-hangs-and-exceptions'
    witness:
      mode: sharded
      dims: {s: [2]}
      settings: {sharded.parts: 2, sharded.axes: [-2, -1, 0]}
      inputs: {a: 3.4028235e+38, x: [3.4028235e+38, 1e-45]}
  - op: igamma
    dtype: float32
    modes: [jit, donate]
    kind: mismatch
    symptom: wrong NaN
    where: {}
    reason: 'One of: The factor in front is the exponential of large terms that cancel; For a tiny a, the factor in front is flushed before it is divided by a'
    link: 'docs/findings.md#special-functions'
    witness:
      mode: donate
      dims: {s: []}
      settings: {donate.first: x}
      inputs: {a: inf, x: 1.0}
  - op: igammac
    dtype: float32
    modes: [jit, eager, const, donate]
    kind: mismatch
    symptom: wrong NaN
    where: {}
    reason: 'One of: A small result is taken as 1 minus a large one, and may be negative; The factor in front is the exponential of large terms that cancel'
    link: 'docs/findings.md#special-functions'
    witness:
      mode: const
      dims: {s: []}
      settings: {const.inputs: [x]}
      inputs: {a: 3.4028235e+38, x: 4.3948545}
  - op: igammac
    dtype: float32
    modes: [jit, eager, const, donate]
    kind: mismatch
    symptom: inaccurate
    where: {}
    reason: 'One of: A small result is taken as 1 minus a large one, and may be negative; The factor in front is the exponential of large terms that cancel'
    link: 'docs/findings.md#special-functions'
    witness:
      mode: const
      dims: {s: []}
      settings: {const.inputs: [x]}
      inputs: {a: 1.3143919e-08, x: 7.3552944e-29}
  - op: kl_div
    dtype: float32
    modes: [jit, eager, donate]
    kind: mismatch
    symptom: wrong NaN
    where: {}
    reason: 'One of: It subtracts p log q from p log p, which cancel or overflow; A NaN input gives infinity'
    link: 'docs/findings.md#special-functions'
    witness:
      mode: jit
      dims: {s: []}
      inputs: {p: 4e+37, q: 5000.0}
  - op: lgamma
    dtype: float32
    modes: [jit, const, vmap, layout, sharded]
    kind: mismatch
    symptom: inaccurate
    where:
      x: [-inf to inf]
    reason: 'Its error is absolute, so it loses every digit near its roots'
    link: 'docs/findings.md#real-functions-past-the-catalogs-limit-of-16-ulp'
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: 1.0}
  - op: log_ndtr
    dtype: float32
    modes: [jit, const, vmap, layout, sharded]
    kind: mismatch
    symptom: wrong infinity
    where:
      x: [-inf to 1.8e-43]
    reason: 'One of: The square overflows before it is halved; It takes the logarithm of a value that is rounded next to 1'
    link: 'docs/findings.md#overflow-and-underflow-before-the-result-does'
    witness:
      mode: const
      dims: {shape: []}
      settings: {const.inputs: [x]}
      inputs: {x: -2e+19}
  - op: log_ndtr
    dtype: float32
    modes: [jit, const, vmap, layout, sharded]
    kind: mismatch
    symptom: inaccurate
    where:
      x: [5.5e-17 to 1.1e12]
    max_error: 46000000.0
    reason: 'One of: The square overflows before it is halved; It takes the logarithm of a value that is rounded next to 1'
    link: 'docs/findings.md#overflow-and-underflow-before-the-result-does'
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: 4.0}
  - op: log_ndtr
    dtype: float32
    modes: [grad+vmap]
    kind: mismatch
    symptom: wrong NaN
    where:
      x: [-inf to inf]
    reason: 'Far down the tail it is the exponential of a difference that cancels'
    link: 'docs/findings.md#derivatives'
    witness:
      mode: grad+vmap
      dims: {shape: [], vmap.size: 1}
      settings: {vmap.in_axes: [-1], grad.by: x, grad.direction: reverse}
      inputs: {x: [-2e+19], tangent: [1.0]}
  - op: log_ndtr
    dtype: float32
    modes: [grad+vmap]
    kind: mismatch
    symptom: inaccurate
    where:
      x: [-inf to inf]
    max_error: 5000
    reason: 'Far down the tail it is the exponential of a difference that cancels'
    link: 'docs/findings.md#derivatives'
    witness:
      mode: grad+vmap
      dims: {shape: [], vmap.size: 1}
      settings: {vmap.in_axes: [-1], grad.by: x, grad.direction: reverse}
      inputs: {x: [-500.0], tangent: [1.0]}
  - op: loggamma
    dtype: float32
    modes: [jit, vmap, donate, sharded]
    kind: mismatch
    symptom: inaccurate
    where:
      x: [-inf to inf]
    reason: 'Its error is absolute, so it loses every digit near its roots'
    link: 'docs/findings.md#real-functions-past-the-catalogs-limit-of-16-ulp'
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: 1.0}
  - op: logit
    dtype: float32
    modes: [jit, eager, vmap, layout, sharded]
    kind: mismatch
    symptom: inaccurate
    where:
      x: [-inf to inf]
    max_error: 4900
    reason: 'Likewise, near its root'
    link: 'docs/findings.md#real-functions-past-the-catalogs-limit-of-16-ulp'
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: 0.4999}
  - op: ndtr
    dtype: float32
    modes: [jit, const, layout, donate]
    kind: mismatch
    symptom: inaccurate
    where:
      x: [-inf to inf]
    max_error: 340
    reason: 'The error grows with the square of x in the lower tail'
    link: 'docs/findings.md#real-functions-past-the-catalogs-limit-of-16-ulp'
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: -12.0}
  - op: ndtri
    dtype: float32
    modes: [const]
    kind: mismatch
    symptom: wrong NaN
    where:
      x: [-inf to inf]
    reason: 'When it is folded, a subnormal is zero in one step and not in the next'
    link: 'docs/findings.md#subnormal-inputs'
    witness:
      mode: const
      dims: {shape: []}
      settings: {const.inputs: [x]}
      inputs: {x: -1e-38}
  - op: ndtri
    dtype: float32
    modes: [const]
    kind: mismatch
    symptom: inaccurate
    where:
      x: [-inf to inf]
    max_error: 53000000.0
    reason: 'When it is folded, a subnormal is zero in one step and not in the next'
    link: 'docs/findings.md#subnormal-inputs'
    witness:
      mode: const
      dims: {shape: []}
      settings: {const.inputs: [x]}
      inputs: {x: 1e-38}
  - op: poch
    dtype: float32
    modes: [jit, eager, const, vmap, layout, sharded]
    kind: mismatch
    symptom: wrong NaN
    where: {}
    reason: 'It divides two gammas, which may overflow or be at poles'
    link: 'docs/findings.md#special-functions'
    witness:
      mode: jit
      dims: {s: []}
      inputs: {x: -1.0, m: 1.0}
  - op: poch
    dtype: float32
    modes: [jit, eager, const, vmap, layout, sharded]
    kind: mismatch
    symptom: wrong infinity
    where: {}
    reason: 'It divides two gammas, which may overflow or be at poles'
    link: 'docs/findings.md#special-functions'
    witness:
      mode: jit
      dims: {s: []}
      inputs: {x: -34.5, m: 1.0}
  - op: poch
    dtype: float32
    modes: [jit, eager, const, vmap, layout, sharded]
    kind: mismatch
    symptom: inaccurate
    where: {}
    max_error: 26000000.0
    reason: 'It divides two gammas, which may overflow or be at poles'
    link: 'docs/findings.md#special-functions'
    witness:
      mode: vmap
      dims: {s: [], vmap.size: 1}
      settings: {vmap.in_axes: [0, 0]}
      inputs: {x: [-3.001], m: [2e-06]}
  - op: polygamma
    dtype: float32
    modes: [jit, eager, vmap, layout, donate]
    kind: mismatch
    symptom: wrong infinity
    where:
      x: [-inf to inf]
    reason: 'For x below about -9 the terms near the pole are left out'
    link: 'docs/findings.md#special-functions'
    witness:
      mode: jit
      dims: {s: []}
      attrs: {n: 4}
      inputs: {x: -9.914075}
  - op: polygamma
    dtype: float32
    modes: [jit, eager, vmap, layout, donate]
    kind: mismatch
    symptom: inaccurate
    where:
      x: [-inf to inf]
    max_error: 2800000.0
    reason: 'For x below about -9 the terms near the pole are left out'
    link: 'docs/findings.md#special-functions'
    witness:
      mode: jit
      dims: {s: []}
      attrs: {n: 1}
      inputs: {x: -8.5}
  - op: rel_entr
    dtype: float32
    modes: [jit, eager, vmap, layout, donate]
    kind: mismatch
    symptom: wrong NaN
    where: {}
    reason: 'One of: It subtracts p log q from p log p, which cancel or overflow; A NaN input gives infinity'
    link: 'docs/findings.md#special-functions'
    witness:
      mode: jit
      dims: {s: []}
      inputs: {p: inf, q: 1.0}
  - op: rel_entr
    dtype: float32
    modes: [jit, eager, vmap, layout, donate]
    kind: mismatch
    symptom: wrong infinity
    where: {}
    reason: 'One of: It subtracts p log q from p log p, which cancel or overflow; A NaN input gives infinity'
    link: 'docs/findings.md#special-functions'
    witness:
      mode: vmap
      dims: {s: [], vmap.size: 1}
      settings: {vmap.in_axes: [0, -1]}
      inputs: {p: [5e+36], q: [20000000.0]}
  - op: spence
    dtype: float32
    modes: [jit, vmap, layout, donate, sharded]
    kind: mismatch
    symptom: wrong NaN
    where:
      x: [2.8 to inf]
    reason: 'The reciprocal of a huge x is flushed'
    link: 'docs/findings.md#overflow-and-underflow-before-the-result-does'
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: 1e+38}
  - op: spence
    dtype: float32
    modes: [grad+vmap]
    kind: mismatch
    symptom: wrong NaN
    where:
      x: [-inf to inf]
    reason: 'A branch that is not taken, or a step that overflows, makes it NaN or infinite'
    link: 'docs/findings.md#derivatives'
    witness:
      mode: grad+vmap
      dims: {shape: [], vmap.size: 1}
      settings: {vmap.in_axes: [0], grad.by: x, grad.direction: forward}
      inputs: {x: [3.4028235e+38], tangent: [1.0]}
  - op: spence
    dtype: float32
    modes: [grad+vmap]
    kind: mismatch
    symptom: inaccurate
    where:
      x: [-inf to inf]
    max_error: 1600000.0
    reason: 'A branch that is not taken, or a step that overflows, makes it NaN or infinite'
    link: 'docs/findings.md#derivatives'
    witness:
      mode: grad+vmap
      dims: {shape: [], vmap.size: 1}
      settings: {vmap.in_axes: [0], grad.by: x, grad.direction: forward}
      inputs: {x: [1.1508839e+37], tangent: [1.0]}
  - op: sph_harm_y
    dtype: float32
    modes: [eager]
    kind: mismatch
    symptom: inaccurate
    where: {}
    max_error: 3200000.0
    reason: 'The sine of the polar angle comes from its cosine, and is lost near the poles'
    link: 'docs/findings.md#special-functions'
    witness:
      mode: eager
      dims: {k: 65}
      attrs: {n: 2, m: -1}
      inputs: {polar: {file: baseline.witnesses/03f9813f714be03a.npz}, azimuth: {file: baseline.witnesses/9cbcd1757674e07b.npz}}
  - op: xlog1py
    dtype: float32
    modes: [const]
    kind: mismatch
    symptom: wrong NaN
    where: {}
    reason: 'When it is folded, a subnormal is zero in one step and not in the next'
    link: 'docs/findings.md#subnormal-inputs'
    witness:
      mode: const
      dims: {s: []}
      settings: {const.inputs: [x, y]}
      inputs: {x: 1e-38, y: -1.0}
  - op: zeta
    dtype: float32
    modes: [jit, eager, const, donate]
    kind: mismatch
    symptom: wrong NaN
    where: {}
    reason: 'One of: At the pole q = 0 it is NaN, unless x is even; For a large x, an overflow meets an underflow; For a large q, the power is flushed before it is multiplied by q'
    link: 'docs/findings.md#special-functions'
    witness:
      mode: jit
      dims: {s: []}
      inputs: {x: 5.0, q: 0.0}
  - op: zeta
    dtype: float32
    modes: [jit, eager, const, donate]
    kind: mismatch
    symptom: inaccurate
    where: {}
    max_error: 67000
    reason: 'One of: At the pole q = 0 it is NaN, unless x is even; For a large x, an overflow meets an underflow; For a large q, the power is flushed before it is multiplied by q'
    link: 'docs/findings.md#special-functions'
    witness:
      mode: jit
      dims: {s: []}
      inputs: {x: 2.0, q: 1e+19}
  - op: acosh
    dtype: float32
    modes: [grad+vmap]
    kind: mismatch
    symptom: inaccurate
    where:
      x: [-inf to inf]
    max_error: 1900000.0
    reason: 'A square or a product overflows or underflows before the derivative does'
    link: 'docs/findings.md#derivatives'
    witness:
      mode: grad+vmap
      dims: {shape: [], vmap.size: 1}
      settings: {vmap.in_axes: [-1], grad.by: x, grad.direction: forward}
      inputs: {x: [2e+19], tangent: [1.0]}
  - op: asinh
    dtype: float32
    modes: [grad+vmap]
    kind: mismatch
    symptom: inaccurate
    where:
      x: [-inf to inf]
    max_error: 1400000.0
    reason: 'A square or a product overflows or underflows before the derivative does'
    link: 'docs/findings.md#derivatives'
    witness:
      mode: grad+vmap
      dims: {shape: [16], vmap.size: 2}
      settings: {vmap.in_axes: [0], grad.by: x, grad.direction: forward}
      inputs: {x: {shape: [16, 2], values: [-6.283184, 8388280.5, -32768.004, -87.33654, 9.22348e+18, 2147483100.0, 70590.54, -87.33756, 4294967300.0, 1.0842026e-19, 2144222100.0, 4.7123876, 22.999996, 5.756285e+32, 15.942382, 87.336525, -9.223414e+18, -17026352.0, 2147483600.0, 15.942363, 9051556.0, -88.72286, 125.99369, -88.67155, 65536.01, -125.27103, 65535.984, -1.0055038e+19, -1.844697e+19, -127.999985, 87.336555, -1.8446741e+19]}, tangent: {shape: [16, 2], values: [-0.6365307, -0.4474076, 0.980073, -0.61755437, 1.0, 0.84166056, 0.8197955, 1.0, -0.5806079, 0.5013384, -0.4742675, 0.9870277, -0.79253817, 1.0, -0.37676418, 0.82640713, 1.0, 0.38520736, -0.6615999, -0.8926751, 0.8950881, 0.9545693, 0.4022513, 1.0, 0.9406983, 0.3142616, 1.0, -0.7512029, 0.33394036, 0.87677306, -0.30993938, -0.6873706]}}
  - op: cbrt
    dtype: float32
    modes: [jit, donate, sharded]
    kind: mismatch
    symptom: inaccurate
    where:
      x: [-inf to inf]
    max_error: 62000000.0
    reason: 'A subnormal gives an unrelated number'
    link: 'docs/findings.md#subnormal-inputs'
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: 1e-38}
  - op: cosh
    dtype: float32
    modes: [jit, eager, vmap, sharded]
    kind: mismatch
    symptom: inaccurate
    where:
      x: [-inf to inf]
    max_error: 94
    reason: 'One of: The error grows with x, to hundreds of ULP in float64; A small real part is lost'
    link: 'docs/findings.md#real-functions-past-the-catalogs-limit-of-16-ulp'
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: 88.0}
  - op: exp2
    dtype: float32
    modes: [jit, eager, const, sharded]
    kind: mismatch
    symptom: inaccurate
    where:
      x: [-inf to inf]
    max_error: 250
    reason: 'It is exp(x log 2), so the error grows with x, and whole powers are inexact'
    link: 'docs/findings.md#real-functions-past-the-catalogs-limit-of-16-ulp'
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: -105.01}
  - op: frexp
    dtype: float32
    modes: [jit, eager, donate, sharded]
    kind: mismatch
    symptom: wrong value
    where:
      x: [-inf to inf]
    max_error: 92
    reason: 'Every subnormal is split as if it were the least one'
    link: 'docs/findings.md#subnormal-inputs'
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: 1e-38}
  - op: frexp
    dtype: float32
    modes: [jit, eager, donate, sharded]
    kind: mismatch
    symptom: inaccurate
    where:
      x: [-inf to inf]
    max_error: 24000000.0
    reason: 'Every subnormal is split as if it were the least one'
    link: 'docs/findings.md#subnormal-inputs'
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: 1e-38}
  - op: modf
    dtype: float32
    modes: [jit, const, vmap, donate]
    kind: mismatch
    symptom: wrong NaN
    where:
      x: [-inf to inf]
    reason: 'The fraction is a difference, which is NaN at infinity and never -0'
    link: 'docs/findings.md#wrong-results-for-ordinary-inputs'
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: inf}
  - op: modf
    dtype: float32
    modes: [jit, const, vmap, donate]
    kind: mismatch
    symptom: sign of zero
    where:
      x: [-inf to inf]
    reason: 'The fraction is a difference, which is NaN at infinity and never -0'
    link: 'docs/findings.md#wrong-results-for-ordinary-inputs'
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: -1.0}
  - op: sigmoid
    dtype: float32
    modes: [grad, grad+vmap]
    kind: mismatch
    symptom: inaccurate
    where:
      x: [-inf to inf]
    max_error: 130000
    reason: 'It is taken as y (1 - y), which cancels'
    link: 'docs/findings.md#derivatives'
    witness:
      mode: grad
      dims: {shape: []}
      settings: {grad.by: x, grad.direction: forward}
      inputs: {x: 20.0, tangent: 1.0}
  - op: sinh
    dtype: float32
    modes: [jit, const, layout, donate]
    kind: mismatch
    symptom: inaccurate
    where:
      x: [-13000 to -0.22, 0.35 to 6900]
    max_error: 94
    reason: 'One of: The error grows with x, to hundreds of ULP in float64; A small real part is lost'
    link: 'docs/findings.md#real-functions-past-the-catalogs-limit-of-16-ulp'
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: 83.0}
  - op: spacing
    dtype: float32
    modes: [jit, eager, vmap, layout, donate]
    kind: mismatch
    symptom: inaccurate
    where:
      x: [-1.8e-9 to 6.1e-10]
    max_error: 140000000.0
    reason: 'Every subnormal gap is given as the least one'
    link: 'docs/findings.md#subnormal-inputs'
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: 1e-32}
  - op: max_pool_grad
    dtype: float32
    modes: [sharded]
    kind: mismatch
    symptom: inaccurate
    where: {}
    max_error: 3100000.0
    reason: 'A window that crosses two shards loses its gradient'
    link: 'docs/findings.md#folded-constants-and-sharded-programs'
    witness:
      mode: sharded
      dims: {s: [3], n: 1, c: 1}
      attrs: {window: [2], stride: [1], padding: SAME, pooled: [3]}
      settings: {sharded.parts: 2, sharded.axes: [0, 0, 0]}
      example: 0
      inputs: {x: {shape: [1, 3, 1], values: [0.0, 0.0, 0.0]}, dy: {shape: [1, 3, 1], values: [0.0, 1.0, 0.0]}}
  - op: reduce_window_sum
    dtype: float32
    modes: [jit]
    kind: crash
    symptom: crash
    where: {}
    reason: 'With windows and strides of 1, the simplifier ignores negative padding and aborts'
    link: 'docs/findings.md#crashes-hangs-and-exceptions'
    witness:
      mode: jit
      dims: {s: [257, 129]}
      attrs: {widest: 1, window: [1, 1], stride: [1, 1], padding: null, lo: [0, 0], hi: [-2, -2], dilated: false, spread: [1, 1], dilation: [1, 1]}
      inputs: {x: {file: baseline.witnesses/06fd4e495c163848.npz}}
  - op: reduce_window_variadic
    dtype: float32
    modes: [grad]
    kind: error
    symptom: error
    message: 'ValueError: Operands must have the same tree structure as init_values: PyTreeDef'
    where: {}
    reason: 'One of: The partitioner aborts on some convolutions, windows and scatters; A derivative fails inside JAX if one operand is an integer'
    link: 'docs/findings.md#crashes-hangs-and-exceptions'
    witness:
      mode: grad
      dims: {s: [0]}
      attrs: {widest: 5, window: [1], stride: [1], padding: VALID, lo: [0], hi: [0], dilated: false, spread: [1], dilation: [1]}
      settings: {grad.by: x, grad.direction: forward}
      inputs: {x: [], y: [], tangent: []}
works:
  abs: {const eager grad jit sharded: [float32]}
  acos: {const grad grad+vmap jit layout: [float32]}
  acosh: {const donate grad+vmap jit layout vmap: [float32]}
  adagrad: {const donate grad grad+vmap jit vmap: [float32]}
  add: {const grad+vmap jit layout sharded: [float32]}
  advanced_indexing: {const jit layout vmap: [float32]}
  all_gather: {const eager grad grad+vmap jit: [float32]}
  all_to_all: {const eager grad jit vmap: [float32]}
  angle: {eager grad jit layout sharded vmap: [float32]}
  approx_max_k: {eager jit layout sharded: [float32]}
  approximate_equal: {eager jit layout vmap: [float32]}
  argmax: {eager jit layout sharded vmap: [float32]}
  argmin: {eager jit sharded vmap: [float32]}
  argsort: {const eager jit: [float32]}
  asin: {eager grad grad+vmap jit sharded: [float32]}
  asinh: {donate grad+vmap jit layout sharded vmap: [float32]}
  associative_scan: {const donate grad grad+vmap jit layout: [float32]}
  atan: {donate eager grad grad+vmap jit vmap: [float32]}
  atan2: {const donate eager grad+vmap jit: [float32]}
  atanh: {const eager grad jit sharded vmap: [float32]}
  attention: {const donate grad grad+vmap jit layout: [float32]}
  avg_pool: {const eager grad+vmap jit vmap: [float32]}
  avg_pool_grad: {const donate grad grad+vmap jit sharded: [float32]}
  axis_index: {const eager grad jit vmap: [float32]}
  batch_matmul: {const eager grad jit sharded: [float32]}
  batch_norm: {const donate grad+vmap jit sharded: [float32]}
  bernoulli_numbers: {const eager jit: [float32]}
  bessel_i0: {const donate eager grad jit vmap: [float32]}
  bessel_i0e: {const donate grad grad+vmap jit sharded: [float32]}
  bessel_i1: {donate eager grad jit layout vmap: [float32]}
  bessel_i1e: {const jit layout sharded vmap: [float32]}
  bessel_jn: {const donate eager grad+vmap jit sharded: [float32]}
  beta: {const eager grad jit sharded vmap: [float32]}
  betainc: {donate grad jit sharded vmap: [float32]}
  betaln: {const donate eager grad jit: [float32]}
  bilinear: {eager jit layout sharded vmap: [float32]}
  bitcast: {const jit layout vmap: [float32]}
  bitcast_to_narrower: {eager jit layout vmap: [float32]}
  boxcox: {const eager grad+vmap jit layout vmap: [float32]}
  boxcox1p: {const donate grad jit layout vmap: [float32]}
  broadcast_in_dim: {const eager grad+vmap jit vmap: [float32]}
  cast: {const jit layout sharded: [float32]}
  cast_through_float: {const donate eager jit layout sharded: [float32]}
  cast_to_complex: {const grad grad+vmap jit vmap: [float32]}
  cast_to_float8: {const eager jit sharded vmap: [float32]}
  cast_truncating: {const eager grad+vmap jit layout sharded: [float32]}
  cbrt: {donate grad grad+vmap jit sharded vmap: [float32]}
  ceil: {eager grad grad+vmap jit layout: [float32]}
  celu: {const eager grad jit layout sharded: [float32]}
  cholesky: {donate jit layout sharded vmap: [float32]}
  cholesky_solve: {donate eager jit sharded vmap: [float32]}
  clamp: {const donate eager grad jit sharded: [float32]}
  comb: {const donate grad grad+vmap jit vmap: [float32]}
  complex: {const jit vmap: [float32]}
  compound_arithmetic: {const grad+vmap jit vmap: [float32]}
  concatenate: {const eager grad+vmap jit vmap: [float32]}
  cond: {donate eager grad+vmap jit sharded vmap: [float32]}
  conj: {const eager grad grad+vmap jit layout: [float32]}
  conv: {const eager jit layout vmap: [float32]}
  conv2d_nhwc: {const grad+vmap jit vmap: [float32]}
  conv_batch_groups: {const eager jit: [float32]}
  conv_feature_groups: {grad+vmap jit layout vmap: [float32]}
  conv_general: {const eager jit layout: [float32]}
  conv_patches: {eager jit layout sharded vmap: [float32]}
  conv_transpose: {eager grad jit sharded vmap: [float32]}
  convolve: {const donate eager grad grad+vmap jit: [float32]}
  copy: {const donate grad+vmap jit sharded vmap: [float32]}
  copysign: {const eager grad+vmap jit layout vmap: [float32]}
  cos: {donate eager grad jit layout vmap: [float32]}
  cosh: {eager grad+vmap jit sharded vmap: [float32]}
  count_nonzero: {const jit layout: [float32]}
  cross_entropy: {const eager grad jit vmap: [float32]}
  cumlogsumexp: {const grad grad+vmap jit layout sharded: [float32]}
  cummax: {const donate eager grad jit: [float32]}
  cummin: {const donate eager grad grad+vmap jit: [float32]}
  cumprod: {const donate eager jit layout: [float32]}
  cumsum: {const eager grad jit layout vmap: [float32]}
  custom_linear_solve: {donate eager grad grad+vmap jit layout: [float32]}
  dawsn: {donate eager jit sharded vmap: [float32]}
  dce_sink: {donate eager grad jit sharded vmap: [float32]}
  dct: {const donate jit vmap: [float32]}
  deg2rad: {const eager grad jit vmap: [float32]}
  dense: {const donate eager grad grad+vmap jit: [float32]}
  depth_to_space: {const eager jit layout sharded vmap: [float32]}
  depthwise_conv2d: {grad jit sharded: [float32]}
  det: {const grad jit layout sharded: [float32]}
  device_put: {const eager grad jit layout vmap: [float32]}
  diag: {const grad grad+vmap jit sharded: [float32]}
  diagonal: {grad+vmap jit vmap: [float32]}
  diff: {grad jit sharded: [float32]}
  digamma: {donate grad grad+vmap jit sharded vmap: [float32]}
  divide: {const donate jit layout sharded vmap: [float32]}
  divide_by_constant: {const eager grad+vmap jit sharded vmap: [float32]}
  divmod: {const eager grad grad+vmap jit sharded: [float32]}
  dot_general: {eager grad grad+vmap jit layout: [float32]}
  dynamic_index: {const jit layout sharded vmap: [float32]}
  dynamic_slice: {eager grad grad+vmap jit vmap: [float32]}
  dynamic_update_slice: {const donate jit layout vmap: [float32]}
  eigh: {donate jit sharded vmap: [float32]}
  eigvals: {jit layout sharded vmap: [float32]}
  einsum_diagonal: {const eager grad+vmap jit layout vmap: [float32]}
  elu: {const eager grad grad+vmap jit vmap: [float32]}
  entr: {const grad jit layout sharded: [float32]}
  equal: {const eager jit sharded: [float32]}
  erf: {const donate eager grad grad+vmap jit: [float32]}
  erf_inv: {const donate eager grad+vmap jit: [float32]}
  erfc: {const donate grad+vmap jit sharded vmap: [float32]}
  erfcx: {const donate grad+vmap jit vmap: [float32]}
  exp: {const donate grad grad+vmap jit layout: [float32]}
  exp1: {grad grad+vmap jit sharded vmap: [float32]}
  exp2: {const eager grad grad+vmap jit sharded: [float32]}
  expi: {donate eager grad jit layout: [float32]}
  expm: {const donate jit layout sharded: [float32]}
  expm1: {const donate eager grad grad+vmap jit layout sharded vmap: [float32]}
  expn: {const eager grad+vmap jit layout sharded: [float32]}
  factorial: {const grad grad+vmap jit layout sharded: [float32]}
  floor: {const donate grad jit sharded: [float32]}
  floor_divide: {grad+vmap jit layout sharded vmap: [float32]}
  fmax: {const donate eager grad+vmap jit layout: [float32]}
  fmin: {const grad jit sharded vmap: [float32]}
  fori_loop: {const donate eager jit sharded vmap: [float32]}
  fresnel: {const donate grad jit layout sharded: [float32]}
  frexp: {const donate eager grad jit sharded: [float32]}
  ftrl: {const eager grad+vmap jit layout sharded: [float32]}
  ftrl_as_adagrad: {donate eager jit layout vmap: [float32]}
  ftrl_as_sgd: {donate eager jit layout sharded vmap: [float32]}
  gamma: {eager grad+vmap jit layout sharded vmap: [float32]}
  gamma_logpdf: {const donate eager grad+vmap jit sharded: [float32]}
  gammasgn: {const eager grad jit sharded vmap: [float32]}
  gather_batched: {eager grad grad+vmap jit layout sharded: [float32]}
  gather_windows: {const grad grad+vmap jit sharded vmap: [float32]}
  gelu: {const donate eager grad jit sharded: [float32]}
  gelu_tanh: {const eager grad jit layout: [float32]}
  glu: {const jit layout vmap: [float32]}
  gram: {grad grad+vmap jit layout vmap: [float32]}
  greater: {jit sharded vmap: [float32]}
  greater_equal: {jit layout sharded: [float32]}
  group_norm: {const eager jit sharded vmap: [float32]}
  hard_sigmoid: {const donate eager grad jit sharded: [float32]}
  hard_silu: {const donate eager grad jit vmap: [float32]}
  hard_tanh: {const donate eager grad grad+vmap jit: [float32]}
  heaviside: {const grad grad+vmap jit layout vmap: [float32]}
  hessenberg: {const donate jit layout vmap: [float32]}
  householder_product: {const donate jit layout sharded: [float32]}
  hyp1f1: {const donate eager jit sharded: [float32]}
  hyp2f1: {jit vmap: [float32]}
  hypot: {const eager grad grad+vmap jit vmap: [float32]}
  i0: {const donate eager jit layout sharded: [float32]}
  idct: {const eager jit: [float32]}
  igamma: {donate grad jit sharded: [float32]}
  igamma_grad_a: {const donate eager jit vmap: [float32]}
  igammac: {const donate eager grad grad+vmap jit: [float32]}
  imag: {donate eager jit layout sharded vmap: [float32]}
  integer_pow: {const grad+vmap jit layout sharded vmap: [float32]}
  interp: {const donate eager grad jit sharded: [float32]}
  inv: {donate grad+vmap jit layout vmap: [float32]}
  iota: {const eager grad grad+vmap jit: [float32]}
  is_finite: {eager jit layout sharded: [float32]}
  is_inf: {const eager jit vmap: [float32]}
  is_nan: {const jit layout sharded: [float32]}
  is_signed_inf: {const jit sharded vmap: [float32]}
  isclose: {const jit sharded: [float32]}
  kl_div: {donate eager grad grad+vmap jit vmap: [float32]}
  l2_loss: {const grad+vmap jit layout sharded vmap: [float32]}
  layer_norm: {const grad jit sharded vmap: [float32]}
  ldexp: {grad grad+vmap jit layout vmap: [float32]}
  leaky_relu: {donate grad jit sharded vmap: [float32]}
  less: {const jit layout sharded vmap: [float32]}
  less_equal: {const eager jit layout: [float32]}
  lgamma: {const grad jit layout sharded vmap: [float32]}
  log: {donate grad+vmap jit layout sharded vmap: [float32]}
  log10: {donate eager grad jit sharded vmap: [float32]}
  log1mexp: {donate eager grad+vmap jit vmap: [float32]}
  log1p: {const donate grad grad+vmap jit vmap: [float32]}
  log2: {grad jit layout sharded vmap: [float32]}
  log_ndtr: {const grad+vmap jit layout sharded vmap: [float32]}
  log_sigmoid: {const grad jit sharded vmap: [float32]}
  log_softmax: {eager grad grad+vmap jit layout sharded: [float32]}
  logaddexp: {const eager grad jit sharded vmap: [float32]}
  logaddexp2: {const grad jit layout sharded: [float32]}
  loggamma: {donate grad+vmap jit sharded vmap: [float32]}
  logical_and: {const eager jit layout: [float32]}
  logical_not: {const jit sharded: [float32]}
  logical_or: {const eager jit layout: [float32]}
  logical_xor: {eager jit layout vmap: [float32]}
  logit: {eager grad+vmap jit layout sharded vmap: [float32]}
  logsumexp: {const grad+vmap jit layout sharded vmap: [float32]}
  lstm_cell: {const eager grad grad+vmap jit layout: [float32]}
  lstsq: {grad+vmap jit layout vmap: [float32]}
  lu: {eager jit layout sharded vmap: [float32]}
  map: {const donate eager grad+vmap jit layout: [float32]}
  masked_attention: {const jit layout sharded vmap: [float32]}
  masked_softmax: {const donate eager grad jit: [float32]}
  masked_sum: {const eager grad+vmap jit layout vmap: [float32]}
  matmul: {const donate eager grad grad+vmap jit layout sharded vmap: [float32]}
  matmul_default_precision: {const grad grad+vmap jit vmap: [float32]}
  matrix_power: {donate jit layout sharded vmap: [float32]}
  matvec: {grad jit layout sharded vmap: [float32]}
  max_pool: {donate grad grad+vmap jit layout: [float32]}
  max_pool_grad: {eager jit layout sharded vmap: [float32]}
  maximum: {const donate jit sharded vmap: [float32]}
  median: {const eager grad jit sharded: [float32]}
  minimum: {const donate eager jit layout vmap: [float32]}
  mish: {const donate grad jit sharded vmap: [float32]}
  mod: {const donate eager grad grad+vmap jit layout sharded vmap: [float32]}
  modf: {const donate grad grad+vmap jit vmap: [float32]}
  move_window: {const eager grad jit sharded: [float32]}
  multigammaln: {donate eager grad grad+vmap jit layout: [float32]}
  multiply: {const eager grad grad+vmap jit sharded: [float32]}
  multiply_add: {const donate grad+vmap jit layout vmap: [float32]}
  nan_to_num: {donate eager grad jit layout sharded: [float32]}
  nanargmax: {eager jit sharded vmap: [float32]}
  nanmax: {eager jit sharded vmap: [float32]}
  nanmean: {const eager jit sharded vmap: [float32]}
  nansum: {eager jit layout sharded vmap: [float32]}
  nanvar: {const grad jit vmap: [float32]}
  ndtr: {const donate grad grad+vmap jit layout: [float32]}
  ndtri: {const grad+vmap jit layout sharded vmap: [float32]}
  neg: {const grad grad+vmap jit layout sharded: [float32]}
  nextafter: {const jit layout sharded vmap: [float32]}
  nonzero: {jit layout sharded: [float32]}
  norm_logpdf: {donate eager grad grad+vmap jit vmap: [float32]}
  not_equal: {eager jit layout vmap: [float32]}
  one_hot: {jit layout vmap: [float32]}
  optimization_barrier: {const eager grad jit layout vmap: [float32]}
  outer: {const eager grad+vmap jit vmap: [float32]}
  owens_t: {const grad jit layout sharded vmap: [float32]}
  pad: {eager grad grad+vmap jit layout vmap: [float32]}
  pad_from_edges: {const grad+vmap jit layout sharded: [float32]}
  partition: {donate jit layout vmap: [float32]}
  pinv: {eager jit layout sharded: [float32]}
  pmax: {const eager jit vmap: [float32]}
  pmin: {const jit vmap: [float32]}
  poch: {const eager jit layout sharded vmap: [float32]}
  polygamma: {const donate eager jit layout vmap: [float32]}
  polyval: {donate grad jit sharded vmap: [float32]}
  pow: {const grad grad+vmap jit sharded: [float32]}
  pow_by_constant: {eager grad+vmap jit sharded vmap: [float32]}
  pow_integer_exponent: {eager grad grad+vmap jit sharded vmap: [float32]}
  ppermute: {const grad grad+vmap jit vmap: [float32]}
  psum: {const eager grad+vmap jit vmap: [float32]}
  psum_in_groups: {const eager grad grad+vmap jit: [float32]}
  psum_scatter: {const eager grad grad+vmap jit vmap: [float32]}
  python_slice: {const grad jit sharded vmap: [float32]}
  qr: {const donate jit sharded: [float32]}
  quantile: {const eager grad jit layout sharded: [float32]}
  rad2deg: {const eager grad jit sharded: [float32]}
  ragged_dot: {const eager jit sharded: [float32]}
  random_bernoulli: {const jit layout sharded: [float32]}
  random_exponential: {const jit sharded vmap: [float32]}
  random_normal: {const jit sharded: [float32]}
  random_permutation: {const grad jit sharded vmap: [float32]}
  random_uniform: {const eager jit: [float32]}
  real: {donate grad grad+vmap jit layout sharded: [float32]}
  reciprocal: {const grad grad+vmap jit sharded vmap: [float32]}
  reciprocal_grad: {const donate grad+vmap jit sharded vmap: [float32]}
  reduce_max: {eager grad jit layout: [float32]}
  reduce_mean: {const eager grad grad+vmap jit: [float32]}
  reduce_min: {grad+vmap jit layout vmap: [float32]}
  reduce_precision: {const eager jit layout sharded vmap: [float32]}
  reduce_prod: {eager grad jit layout: [float32]}
  reduce_std: {const eager jit layout sharded: [float32]}
  reduce_sum: {eager grad grad+vmap jit sharded vmap: [float32]}
  reduce_variadic: {const eager jit layout sharded: [float32]}
  reduce_variance: {const grad+vmap jit sharded vmap: [float32]}
  reduce_window_max: {eager grad grad+vmap jit layout sharded: [float32]}
  reduce_window_min: {const grad+vmap: [float32]}
  reduce_window_product: {grad+vmap jit layout vmap: [float32]}
  reduce_window_sum: {eager grad jit layout: [float32]}
  reduce_window_variadic: {const eager jit layout vmap: [float32]}
  rel_entr: {donate eager grad jit layout vmap: [float32]}
  relu: {const grad jit layout sharded: [float32]}
  relu6: {const eager grad jit sharded: [float32]}
  rem: {const donate eager grad+vmap jit layout: [float32]}
  rem_by_constant: {const donate eager grad jit sharded: [float32]}
  remat: {const donate grad grad+vmap jit sharded: [float32]}
  repeat: {const grad grad+vmap layout: [float32]}
  reshape: {const eager grad jit layout vmap: [float32]}
  reshape_with_dimensions: {const eager grad jit layout sharded: [float32]}
  resize_linear: {const grad jit layout sharded: [float32]}
  resize_nearest: {eager grad jit sharded vmap: [float32]}
  reverse: {const donate eager jit layout: [float32]}
  rfft: {eager grad+vmap jit sharded vmap: [float32]}
  rfftn: {grad+vmap jit layout vmap: [float32]}
  rint: {const eager jit layout sharded vmap: [float32]}
  rms_norm: {donate eager grad+vmap jit sharded: [float32]}
  rng_uniform: {const jit: [float32]}
  roll: {grad jit layout sharded vmap: [float32]}
  rotary_embedding: {const donate grad grad+vmap jit vmap: [float32]}
  round: {const eager grad grad+vmap jit vmap: [float32]}
  round_away: {const donate eager grad jit vmap: [float32]}
  round_decimals: {donate grad grad+vmap jit layout sharded: [float32]}
  rsqrt: {donate grad grad+vmap jit layout sharded: [float32]}
  rsqrt_grad: {donate grad grad+vmap jit layout vmap: [float32]}
  scan: {const donate eager grad jit layout: [float32]}
  scatter: {donate eager grad grad+vmap jit sharded: [float32]}
  scatter_add: {const eager grad jit layout sharded: [float32]}
  scatter_add_batched: {donate grad jit layout sharded: [float32]}
  scatter_add_windows: {eager jit layout sharded vmap: [float32]}
  scatter_max: {eager grad grad+vmap jit layout vmap: [float32]}
  scatter_min: {const donate jit layout sharded: [float32]}
  scatter_mul: {donate eager grad+vmap jit layout sharded: [float32]}
  scatter_sub: {const donate grad grad+vmap jit layout: [float32]}
  schur: {const jit layout vmap: [float32]}
  searchsorted: {eager jit sharded vmap: [float32]}
  segment_max: {eager grad jit layout vmap: [float32]}
  segment_sum: {const grad grad+vmap jit sharded: [float32]}
  select: {const donate grad+vmap jit sharded vmap: [float32]}
  select_and_gather_add: {const grad jit sharded vmap: [float32]}
  select_and_scatter: {const donate eager jit: [float32]}
  select_n: {const eager grad grad+vmap jit layout: [float32]}
  selu: {const donate jit layout vmap: [float32]}
  sharded_matmul: {eager grad grad+vmap jit vmap: [float32]}
  sici: {const donate jit layout vmap: [float32]}
  sigmoid: {const donate eager grad grad+vmap jit: [float32]}
  sigmoid_grad: {eager grad jit layout sharded vmap: [float32]}
  sign: {grad jit layout sharded vmap: [float32]}
  signbit: {const eager jit sharded vmap: [float32]}
  silu: {const eager jit layout sharded vmap: [float32]}
  sin: {const donate eager grad+vmap jit: [float32]}
  sinc: {const eager grad jit layout: [float32]}
  singular_values: {const eager jit sharded vmap: [float32]}
  sinh: {const donate grad grad+vmap jit layout: [float32]}
  slice: {const eager grad+vmap jit: [float32]}
  slogdet: {const eager jit layout sharded: [float32]}
  softmax: {const donate eager grad grad+vmap jit layout sharded vmap: [float32]}
  softplus: {const grad jit layout sharded vmap: [float32]}
  softplus_grad: {const donate jit layout sharded vmap: [float32]}
  softsign: {const eager grad jit sharded vmap: [float32]}
  softsign_grad: {const eager grad+vmap jit layout vmap: [float32]}
  solve: {const donate eager grad+vmap jit vmap: [float32]}
  sort: {const donate grad+vmap jit layout sharded: [float32]}
  sort_by_keys: {const eager grad grad+vmap jit layout: [float32]}
  space_to_batch: {eager grad grad+vmap jit layout: [float32]}
  spacing: {donate eager jit layout vmap: [float32]}
  sparse_plus: {const eager grad grad+vmap jit vmap: [float32]}
  sparse_sigmoid: {const donate jit layout sharded vmap: [float32]}
  spence: {donate grad+vmap jit layout sharded vmap: [float32]}
  sph_harm_y: {const eager jit: [float32]}
  split: {const grad+vmap jit layout sharded: [float32]}
  sqrt: {const donate eager jit layout vmap: [float32]}
  square: {donate grad grad+vmap jit layout vmap: [float32]}
  squared_difference: {donate grad grad+vmap jit layout sharded: [float32]}
  squared_distance: {const grad jit sharded: [float32]}
  squareplus: {donate eager grad grad+vmap jit vmap: [float32]}
  squeeze: {const grad grad+vmap jit vmap: [float32]}
  stack: {const grad jit sharded vmap: [float32]}
  stage: {donate eager grad grad+vmap jit sharded: [float32]}
  standardize: {const eager jit layout sharded: [float32]}
  stop_gradient: {donate jit layout sharded vmap: [float32]}
  subtract: {const eager grad+vmap jit sharded vmap: [float32]}
  sum_of_products: {const grad+vmap jit sharded vmap: [float32]}
  sum_of_transpose: {const grad+vmap jit sharded: [float32]}
  svd: {const eager jit sharded: [float32]}
  switch: {const donate grad grad+vmap jit vmap: [float32]}
  take: {grad grad+vmap jit sharded vmap: [float32]}
  take_along_axis: {eager grad jit layout sharded vmap: [float32]}
  tan: {donate grad+vmap jit sharded vmap: [float32]}
  tanh: {const donate eager grad grad+vmap jit layout sharded vmap: [float32]}
  tanh_grad: {donate eager jit sharded vmap: [float32]}
  tensordot: {grad grad+vmap jit layout sharded vmap: [float32]}
  tile: {const eager jit sharded vmap: [float32]}
  tokens: {const donate eager jit vmap: [float32]}
  top_k: {const eager grad jit sharded: [float32]}
  total_order: {jit sharded vmap: [float32]}
  transpose: {const grad+vmap jit sharded vmap: [float32]}
  triangular_solve: {const eager jit layout sharded vmap: [float32]}
  tridiagonal_solve: {const donate eager grad+vmap jit sharded: [float32]}
  tril: {donate grad grad+vmap jit sharded vmap: [float32]}
  trunc: {donate eager grad+vmap jit sharded vmap: [float32]}
  unique: {grad grad+vmap jit vmap: [float32]}
  unstack: {const eager grad jit: [float32]}
  vdot: {eager grad+vmap jit sharded vmap: [float32]}
  vector_norm: {const eager grad jit vmap: [float32]}
  view: {const jit layout: [float32]}
  while_loop: {donate grad grad+vmap jit sharded: [float32]}
  with_sharding_constraint: {const eager grad grad+vmap jit vmap: [float32]}
  xlog1py: {const donate grad jit layout vmap: [float32]}
  xlogy: {const donate eager grad jit sharded: [float32]}
  zeta: {const donate eager jit: [float32]}
