# The defects of JAX 0.10.2 on an x86-64 CPU that the catalog finds in float32.
format: 1
entries:
  - op: acosh
    dtype: float32
    modes: [grad, grad+vmap]
    kind: mismatch
    symptom: inaccurate
    where:
      x: [4.6e18 to 1.4e36]
    max_error: 120000
    case_share: 0.14
    element_share: 0.13
    reason: A square or a product overflows or underflows before the derivative does
    link: docs/findings.md#derivatives
    witness:
      mode: grad+vmap
      dims: {shape: [], vmap.size: 1}
      settings: {vmap.in_axes: [0], grad.by: x, grad.direction: reverse}
      inputs: {x: [2e+19], tangent: [1.0]}
  - op: atan2
    dtype: float32
    modes: [donate, jit, eager, const, vmap, layout, sharded]
    kind: mismatch
    symptom: wrong NaN
    where:
      x: [-3.1e-36 to -4.94066e-324, 4.94066e-324 to 3.1e-36, nan]
      y: [-3.1e-36 to -4.94066e-324, 4.94066e-324 to 3.1e-36, nan]
      extremity: [3.3e35 to inf]
    case_share: 0.17
    element_share: 0.045
    reason: Two subnormal parts give NaN
    link: docs/findings.md#subnormal-inputs
    witness:
      mode: layout
      dims: {s: [2, 2]}
      settings: {layout.inputs: [x, y], layout.order: rotated, layout.outputs: true}
      inputs: {x: {shape: [2, 2], values: [1e-38, 0.0, 0.0, 0.0]}, y: {shape: [2, 2], values: [1e-38, 0.0, 0.0, 0.0]}}
  - op: bessel_i0
    dtype: float32
    modes: [jit, layout, sharded, eager, const, vmap, donate]
    kind: mismatch
    symptom: wrong NaN
    where:
      x: [-inf to -3.4e38, 3.4e38 to inf]
    case_share: 0.13
    element_share: 0.028
    reason: The factor exp(x) overflows first, and an infinite x gives NaN
    link: docs/findings.md#overflow-and-underflow-before-the-result-does
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: -inf}
  - op: bessel_i0
    dtype: float32
    modes: [jit, layout, sharded, eager, const, vmap, donate]
    kind: mismatch
    symptom: wrong infinity
    where:
      x: [-110 to -76, 76 to 110]
    case_share: 0.33
    element_share: 0.25
    reason: The factor exp(x) overflows first, and an infinite x gives NaN
    link: docs/findings.md#overflow-and-underflow-before-the-result-does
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
      x: [-110 to -76, 76 to 110]
    case_share: 0.42
    element_share: 0.063
    reason: The factor exp(x) overflows first, and an infinite x gives NaN
    link: docs/findings.md#overflow-and-underflow-before-the-result-does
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
      x: [-0.011 to 0.021]
    max_error: 1.5e+45
    case_share: 0.65
    element_share: 0.48
    reason: It is a difference that cancels near 0, and is 1 at 0
    link: docs/findings.md#derivatives
    witness:
      mode: grad
      dims: {shape: []}
      settings: {grad.by: x, grad.direction: forward}
      inputs: {x: 0.0, tangent: 1.0}
  - op: bessel_jn
    dtype: float32
    modes: [jit, layout, donate, sharded, eager, const, vmap]
    kind: mismatch
    symptom: wrong NaN
    where:
      x: [-4 to 4]
    case_share: 1
    element_share: 0.88
    reason: 'The recurrence overflows for a small argument: in float32, for ordinary ones'
    link: docs/findings.md#special-functions
    witness:
      mode: jit
      dims: {s: []}
      attrs: {v: 0}
      inputs: {x: 0.0}
  - op: bessel_jn
    dtype: float32
    modes: [jit, layout, donate, sharded, eager, const, vmap]
    kind: mismatch
    symptom: inaccurate
    where:
      x: [-5.7 to -2.1, 2 to 6.8]
    max_error: 65000
    case_share: 0.17
    element_share: 0.0042
    reason: 'The recurrence overflows for a small argument: in float32, for ordinary ones'
    link: docs/findings.md#special-functions
    witness:
      mode: sharded
      dims: {s: [2]}
      attrs: {v: 1}
      settings: {sharded.parts: 2, sharded.axes: [-1, 0]}
      inputs: {x: [3.48, 0.0]}
  - op: bessel_jn
    dtype: float32
    modes: [grad, grad+vmap]
    kind: mismatch
    symptom: wrong NaN
    where:
      x: [-9.6 to 9.6]
    case_share: 1
    element_share: 0.96
    reason: 'The recurrence overflows for a small argument: in float32, for ordinary ones'
    link: docs/findings.md#special-functions
    witness:
      mode: grad
      dims: {s: []}
      attrs: {v: 0}
      settings: {grad.by: x, grad.direction: forward}
      inputs: {x: 0.0, tangent: 1.0}
  - op: bessel_jn
    dtype: float32
    modes: [grad, grad+vmap]
    kind: mismatch
    symptom: inaccurate
    where:
      x: [-9.6 to -2.5, 2.8 to 9.6]
    max_error: 3500000.0
    case_share: 0.5
    element_share: 0.15
    reason: 'The recurrence overflows for a small argument: in float32, for ordinary ones'
    link: docs/findings.md#special-functions
    witness:
      mode: grad
      dims: {s: []}
      attrs: {v: 0}
      settings: {grad.by: x, grad.direction: forward}
      inputs: {x: 8.2, tangent: 1.0}
  - op: beta
    dtype: float32
    modes: [jit, eager, vmap, layout, sharded, const, donate]
    kind: mismatch
    symptom: wrong NaN
    case_share: 0.57
    element_share: 0.25
    reason: 'One of: A negative argument gives NaN or a wrong value when the other is 8 or more; It is NaN where a + b is a pole of gamma; It is NaN at a negative integer, where the poles cancel'
    link: docs/findings.md#special-functions
    witness:
      mode: jit
      dims: {s: []}
      inputs: {a: -0.5, b: -178.5}
  - op: beta
    dtype: float32
    modes: [jit, eager, vmap, layout, sharded, const, donate]
    kind: mismatch
    symptom: wrong infinity
    case_share: 0.0026
    element_share: 0.0019
    reason: A negative argument gives NaN or a wrong value when the other is 8 or more
    link: docs/findings.md#special-functions
    witness:
      mode: jit
      dims: {s: []}
      inputs: {a: -82.7, b: 83.0}
  - op: beta
    dtype: float32
    modes: [jit, eager, vmap, layout, sharded, const, donate]
    kind: mismatch
    symptom: inaccurate
    max_error: 1.1e+74
    case_share: 0.25
    element_share: 0.12
    reason: A negative argument gives NaN or a wrong value when the other is 8 or more
    link: docs/findings.md#special-functions
    witness:
      mode: eager
      dims: {s: [15, 2]}
      inputs: {a: {shape: [15, 2], values: [3.5041095e-11, 6.4318986e+21, -0.08510167, 6.1963897e-18, -199242910.0, -1.8301802e-27, 1.1274248e-32, 8.990643e-17, -2.5838152e+20, 5.913402e+28, 4659312300000.0, 4.0216073e+35, -5.1944444e+32, 1.4649422e-33, 9.941874e-35, -2.6193432e+38, -555.8009, 5.987141e-09, -2.7130724e-12, -5.866499e-13, 1.00639025e+30, 224.94318, 5.662776e-34, 9.816197e+36, -1.3287416e+24, 0.2433285, -9.27675e-08, 20377704.0, -7.617699e-24, -237442.34]}, b: {shape: [15, 2], values: [1.1629215e+21, 3.9152947e+18, -2.0546402e+19, 2.356181e+36, -2.4273458e+37, 7.4686285e-35, 4.7464114e-25, 53421200000.0, 1.1770147e-10, 6.5624483e+18, 17825916000000.0, -0.00026304252, -2.85265e-09, -368020720000.0, 1.5030067e-19, -1.3276337e+32, 1.7703457e+38, -2.1603554e-19, -5.6411133e-28, 9.219213e+17, 6.412094e-34, -1.0241844e-20, 8.226652e-30, 473.38467, 31687590000000.0, -2.4894592e+33, -2.8450194e-11, 5.6846997e-37, 2462247.0, 1.4440317e+30]}}
  - op: beta
    dtype: float32
    modes: [grad, grad+vmap]
    kind: mismatch
    symptom: wrong NaN
    case_share: 0.38
    element_share: 0.45
    reason: 'One of: A negative argument gives NaN or a wrong value when the other is 8 or more; It is NaN where a + b is a pole of gamma; It is NaN at a negative integer, where the poles cancel'
    link: docs/findings.md#special-functions
    witness:
      mode: grad
      dims: {s: [1]}
      settings: {grad.by: b, grad.direction: reverse}
      inputs: {a: [-0.00014260212], b: [3.1158736e+38], tangent: [-0.33980075]}
  - op: beta
    dtype: float32
    modes: [grad]
    kind: mismatch
    symptom: wrong NaN
    where:
      by_element: [false]
    case_share: 0.38
    element_share: 0.45
    reason: 'One of: A negative argument gives NaN or a wrong value when the other is 8 or more; It is NaN where a + b is a pole of gamma; It is NaN at a negative integer, where the poles cancel'
    link: docs/findings.md#special-functions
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
    max_error: 2400000.0
    case_share: 0.13
    element_share: 0.014
    reason: 'One of: A negative argument gives NaN or a wrong value when the other is 8 or more; For huge arguments it is twice too large, or worse'
    link: docs/findings.md#special-functions
    witness:
      mode: grad+vmap
      dims: {s: [], vmap.size: 1}
      settings: {vmap.in_axes: [-1, null], grad.by: a, grad.direction: forward}
      inputs: {a: [0.0001], b: [-4704.1], tangent: [1.0]}
  - op: betainc
    dtype: float32
    modes: [jit, eager, vmap, donate, const, layout]
    kind: mismatch
    symptom: wrong NaN
    where:
      extremity: [1.1e15 to inf]
    case_share: 0.5
    element_share: 0.38
    reason: The factor in front is the exponential of large terms that cancel
    link: docs/findings.md#special-functions
    witness:
      mode: jit
      dims: {s: []}
      inputs: {a: 5e+36, b: 1.0, x: 0.0}
  - op: betainc
    dtype: float32
    modes: [jit, eager, vmap, donate, const, layout]
    kind: mismatch
    symptom: wrong infinity
    where:
      b: [1.2e7 to inf, nan]
      a: [5700 to inf, nan]
    case_share: 0.0048
    element_share: 0.0015
    reason: The factor in front is the exponential of large terms that cancel
    link: docs/findings.md#special-functions
    witness:
      mode: jit
      dims: {s: []}
      inputs: {a: 5e+25, b: 1e+33, x: 1e-08}
  - op: betainc
    dtype: float32
    modes: [jit, eager, vmap, donate, const, layout]
    kind: mismatch
    symptom: inaccurate
    max_error: 4.6e+52
    case_share: 0.38
    element_share: 0.063
    reason: 'One of: A small result is taken as 1 minus a large one, and may be negative; The factor in front is the exponential of large terms that cancel'
    link: docs/findings.md#special-functions
    witness:
      mode: jit
      dims: {s: []}
      inputs: {a: 0.2, b: 331.09656, x: 0.00020574681}
  - op: betainc
    dtype: float32
    modes: [grad+vmap]
    kind: mismatch
    symptom: wrong NaN
    where:
      extremity: [3.2e32 to inf]
    case_share: 0.29
    element_share: 0.1
    reason: A branch that is not taken, or a step that overflows, makes it NaN or infinite
    link: docs/findings.md#derivatives
    witness:
      mode: grad+vmap
      dims: {s: [], vmap.size: 1}
      settings: {vmap.in_axes: [null, 0, 0], grad.by: x, grad.direction: reverse}
      inputs: {a: [5e+36], b: [0.0], x: [0.1], tangent: [1.0]}
  - op: betainc
    dtype: float32
    modes: [grad+vmap]
    kind: mismatch
    symptom: wrong infinity
    case_share: 0.022
    element_share: 0.00025
    reason: A branch that is not taken, or a step that overflows, makes it NaN or infinite
    link: docs/findings.md#derivatives
    witness:
      mode: grad+vmap
      dims: {s: [], vmap.size: 1}
      settings: {vmap.in_axes: [-1, 0, null], grad.by: x, grad.direction: forward}
      inputs: {a: [5e+19], b: [2e+26], x: [1e-07], tangent: [1.0]}
  - op: betainc
    dtype: float32
    modes: [grad+vmap]
    kind: mismatch
    symptom: inaccurate
    where:
      b: [32 to inf]
    max_error: 4e+71
    case_share: 0.063
    element_share: 0.04
    reason: 'One of: A small result is taken as 1 minus a large one, and may be negative; The factor in front is the exponential of large terms that cancel'
    link: docs/findings.md#special-functions
    witness:
      mode: grad+vmap
      dims: {s: [], vmap.size: 1}
      settings: {vmap.in_axes: [null, 0, 0], grad.by: x, grad.direction: reverse}
      inputs: {a: [1.0], b: [10000000.0], x: [1e-08], tangent: [1.0]}
  - op: betaln
    dtype: float32
    modes: [jit, const, layout, sharded, eager, vmap, donate]
    kind: mismatch
    symptom: wrong NaN
    where:
      expected: [-inf to 0.0003, 12 to inf, nan]
    case_share: 0.57
    element_share: 0.42
    reason: 'One of: A negative argument gives NaN or a wrong value when the other is 8 or more; It is NaN where both arguments are 0; It is NaN at a negative integer, where the poles cancel'
    link: docs/findings.md#special-functions
    witness:
      mode: jit
      dims: {s: []}
      inputs: {a: 0.0, b: 0.0}
  - op: betaln
    dtype: float32
    modes: [jit, const, layout, sharded, eager, vmap, donate]
    kind: mismatch
    symptom: wrong infinity
    case_share: 0.13
    element_share: 0.0049
    reason: A negative argument gives NaN or a wrong value when the other is 8 or more
    link: docs/findings.md#special-functions
    witness:
      mode: jit
      dims: {s: []}
      inputs: {a: -6885057.5, b: 3.6}
  - op: betaln
    dtype: float32
    modes: [jit, const, layout, sharded, eager, vmap, donate]
    kind: mismatch
    symptom: inaccurate
    max_error: 1.5e+26
    case_share: 0.32
    element_share: 0.052
    reason: 'One of: A negative argument gives NaN or a wrong value when the other is 8 or more; The reciprocal of a huge x is flushed'
    link: docs/findings.md#special-functions
    witness:
      mode: sharded
      dims: {s: [0, 2]}
      settings: {sharded.parts: 2, sharded.axes: [-2, 0, -1]}
      inputs: {a: 1.0, b: {shape: [1, 2], values: [1e+38, 0.0]}}
  - op: betaln
    dtype: float32
    modes: [grad, grad+vmap]
    kind: mismatch
    symptom: wrong NaN
    case_share: 0.44
    element_share: 0.43
    reason: 'One of: A negative argument gives NaN or a wrong value when the other is 8 or more; It is NaN where both arguments are 0; It is NaN at a negative integer, where the poles cancel'
    link: docs/findings.md#special-functions
    witness:
      mode: grad+vmap
      dims: {s: [], vmap.size: 1}
      settings: {vmap.in_axes: [0, null], grad.by: a, grad.direction: forward}
      inputs: {a: [10.0], b: [-73.8], tangent: [1.0]}
  - op: betaln
    dtype: float32
    modes: [grad]
    kind: mismatch
    symptom: wrong NaN
    where:
      by_element: [false]
    case_share: 0.44
    element_share: 0.43
    reason: 'One of: A negative argument gives NaN or a wrong value when the other is 8 or more; It is NaN where both arguments are 0; It is NaN at a negative integer, where the poles cancel'
    link: docs/findings.md#special-functions
    witness:
      mode: grad+vmap
      dims: {s: [], vmap.size: 1}
      settings: {vmap.in_axes: [0, null], grad.by: a, grad.direction: forward}
      inputs: {a: [10.0], b: [-73.8], tangent: [1.0]}
  - op: betaln
    dtype: float32
    modes: [grad, grad+vmap]
    kind: mismatch
    symptom: inaccurate
    max_error: 23000000000000.0
    case_share: 0.094
    element_share: 0.014
    reason: 'One of: A negative argument gives NaN or a wrong value when the other is 8 or more; For huge arguments it is twice too large, or worse'
    link: docs/findings.md#special-functions
    witness:
      mode: grad
      dims: {s: []}
      settings: {grad.by: a, grad.direction: reverse}
      inputs: {a: 1e+19, b: 2e+17, tangent: 1.0}
  - op: betaln
    dtype: float32
    modes: [grad]
    kind: mismatch
    symptom: inaccurate
    where:
      by_element: [false]
    max_error: 6800
    case_share: 0.094
    element_share: 0.014
    reason: 'One of: A negative argument gives NaN or a wrong value when the other is 8 or more; For huge arguments it is twice too large, or worse'
    link: docs/findings.md#special-functions
    witness:
      mode: grad
      dims: {s: []}
      settings: {grad.by: a, grad.direction: reverse}
      inputs: {a: 1e+19, b: 2e+17, tangent: 1.0}
  - op: boxcox
    dtype: float32
    modes: [jit, eager, donate, const, vmap, layout, sharded]
    kind: mismatch
    symptom: wrong NaN
    where:
      power: [-inf to -2e31, 8.3e34 to inf, nan]
      extremity: [8.3e34 to inf]
    case_share: 0.094
    element_share: 0.078
    reason: The power overflows, or its logarithm underflows, before the division
    link: docs/findings.md#overflow-and-underflow-before-the-result-does
    witness:
      mode: layout
      dims: {s: [2, 2]}
      settings: {layout.inputs: [x], layout.order: rotated, layout.outputs: true}
      inputs: {x: {shape: [2, 2], values: [0.0, 0.0, 0.1, 0.0]}, power: {shape: [1, 2], values: [-1e+38, 0.0]}}
  - op: boxcox
    dtype: float32
    modes: [jit, eager, donate, const, vmap, layout, sharded]
    kind: mismatch
    symptom: wrong infinity
    where:
      extremity: [19 to inf]
    case_share: 0.22
    element_share: 0.048
    reason: The power overflows, or its logarithm underflows, before the division
    link: docs/findings.md#overflow-and-underflow-before-the-result-does
    witness:
      mode: jit
      dims: {s: []}
      inputs: {x: 12.0, power: 36.0}
  - op: boxcox
    dtype: float32
    modes: [jit, eager, donate, const, vmap, layout, sharded]
    kind: mismatch
    symptom: inaccurate
    where:
      extremity: [1.9e28 to inf]
    max_error: 210000
    case_share: 0.14
    element_share: 0.032
    reason: The power overflows, or its logarithm underflows, before the division
    link: docs/findings.md#overflow-and-underflow-before-the-result-does
    witness:
      mode: vmap
      dims: {s: [], vmap.size: 1}
      settings: {vmap.in_axes: [0, 0]}
      inputs: {x: [2.0], power: [1.2e-38]}
  - op: boxcox
    dtype: float32
    modes: [grad, grad+vmap]
    kind: mismatch
    symptom: wrong NaN
    where:
      extremity: [1.9e7 to inf]
      power: [-0.082 to inf, nan]
    case_share: 0.31
    element_share: 0.063
    reason: 'One of: It is taken as y + 1, which cancels; By the power it is 0 at 0, and cancels nearby'
    link: docs/findings.md#derivatives
    witness:
      mode: grad+vmap
      dims: {s: [], vmap.size: 1}
      settings: {vmap.in_axes: [0, 0], grad.by: x, grad.direction: forward}
      inputs: {x: [1e-10], power: [4e+28], tangent: [1.0]}
  - op: boxcox
    dtype: float32
    modes: [grad, grad+vmap]
    kind: mismatch
    symptom: wrong infinity
    case_share: 0.35
    element_share: 0.07
    reason: 'One of: It is taken as y + 1, which cancels; By the power it is 0 at 0, and cancels nearby'
    link: docs/findings.md#derivatives
    witness:
      mode: grad
      dims: {s: [17]}
      settings: {grad.by: x, grad.direction: reverse}
      inputs: {x: [10.0], power: [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 38.806084], tangent: [1.0]}
  - op: boxcox
    dtype: float32
    modes: [grad]
    kind: mismatch
    symptom: wrong infinity
    where:
      by_element: [false]
    case_share: 0.35
    element_share: 0.07
    reason: 'One of: It is taken as y + 1, which cancels; By the power it is 0 at 0, and cancels nearby'
    link: docs/findings.md#derivatives
    witness:
      mode: grad
      dims: {s: [17]}
      settings: {grad.by: x, grad.direction: reverse}
      inputs: {x: [10.0], power: [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 38.806084], tangent: [1.0]}
  - op: boxcox
    dtype: float32
    modes: [grad, grad+vmap]
    kind: mismatch
    symptom: inaccurate
    max_error: 200000
    case_share: 0.43
    element_share: 0.13
    reason: 'One of: It is taken as y + 1, which cancels; By the power it is 0 at 0, and cancels nearby'
    link: docs/findings.md#derivatives
    witness:
      mode: grad
      dims: {s: []}
      settings: {grad.by: power, grad.direction: forward}
      inputs: {x: 2.0, power: 0.0, tangent: 1.0}
  - op: boxcox
    dtype: float32
    modes: [grad]
    kind: mismatch
    symptom: inaccurate
    where:
      by_element: [false]
    max_error: 11000000.0
    case_share: 0.43
    element_share: 0.13
    reason: 'One of: It is taken as y + 1, which cancels; By the power it is 0 at 0, and cancels nearby'
    link: docs/findings.md#derivatives
    witness:
      mode: grad
      dims: {s: []}
      settings: {grad.by: power, grad.direction: forward}
      inputs: {x: 2.0, power: 0.0, tangent: 1.0}
  - op: boxcox1p
    dtype: float32
    modes: [jit, eager, layout, donate, sharded, const, vmap]
    kind: mismatch
    symptom: wrong NaN
    where:
      extremity: [1.2e33 to inf]
    case_share: 0.084
    element_share: 0.023
    reason: The power overflows, or its logarithm underflows, before the division
    link: docs/findings.md#overflow-and-underflow-before-the-result-does
    witness:
      mode: jit
      dims: {s: [0, 0, 0, 0, 2, 0, 0]}
      inputs: {x: {shape: [1, 1, 1, 1, 2, 1, 1], values: [-0.1, 0.0]}, power: [-1e+38]}
  - op: boxcox1p
    dtype: float32
    modes: [jit, eager, layout, donate, sharded, const, vmap]
    kind: mismatch
    symptom: wrong infinity
    where:
      power: [-inf to -0.59, 0.13 to inf, nan]
    case_share: 0.2
    element_share: 0.0074
    reason: The power overflows, or its logarithm underflows, before the division
    link: docs/findings.md#overflow-and-underflow-before-the-result-does
    witness:
      mode: layout
      dims: {s: [2, 0, 2]}
      settings: {layout.inputs: [x], layout.order: reversed, layout.outputs: false}
      inputs: {x: {shape: [2, 1, 2], values: [5000000.0, 0.0, 0.0, 0.0]}, power: {shape: [2, 1, 2], values: [5.8, 0.0, 0.0, 0.0]}}
  - op: boxcox1p
    dtype: float32
    modes: [jit, eager, layout, donate, sharded, const, vmap]
    kind: mismatch
    symptom: inaccurate
    where:
      extremity: [1.8e16 to inf]
      x: [-inf to -4.5e-41, 4.5e-41 to 3.1]
      power: [-inf to 5.7, 1.2e30 to inf]
    max_error: 250000
    case_share: 0.21
    element_share: 0.2
    reason: The power overflows, or its logarithm underflows, before the division
    link: docs/findings.md#overflow-and-underflow-before-the-result-does
    witness:
      mode: jit
      dims: {s: []}
      inputs: {x: 0.01, power: 1e-36}
  - op: boxcox1p
    dtype: float32
    modes: [grad, grad+vmap]
    kind: mismatch
    symptom: wrong NaN
    where:
      extremity: [1e8 to inf]
    case_share: 0.094
    element_share: 0.15
    reason: 'One of: It is taken as y + 1, which cancels; By the power it is 0 at 0, and cancels nearby'
    link: docs/findings.md#derivatives
    witness:
      mode: grad
      dims: {s: []}
      settings: {grad.by: power, grad.direction: reverse}
      inputs: {x: 0.0, power: -1e-22, tangent: 1.0}
  - op: boxcox1p
    dtype: float32
    modes: [grad]
    kind: mismatch
    symptom: wrong NaN
    where:
      power.smallest: [0 to 8.2e-9]
      power.largest: [9.4e7 to inf]
      by_element: [false]
    case_share: 0.094
    element_share: 0.15
    reason: 'One of: It is taken as y + 1, which cancels; By the power it is 0 at 0, and cancels nearby'
    link: docs/findings.md#derivatives
    witness:
      mode: grad
      dims: {s: [2, 64]}
      settings: {grad.by: power, grad.direction: reverse}
      inputs: {x: {shape: [2, 1], values: [6.428226e-07, 9.670953e+28]}, power: {file: baseline.witnesses/b5f16228d01cb7de.npz}, tangent: {shape: [1, 64], fill: 1.0}}
  - op: boxcox1p
    dtype: float32
    modes: [grad, grad+vmap]
    kind: mismatch
    symptom: wrong infinity
    where:
      power: [-inf to -6300, -8.9e-9 to inf, nan]
    case_share: 0.22
    element_share: 0.075
    reason: 'One of: It is taken as y + 1, which cancels; By the power it is 0 at 0, and cancels nearby'
    link: docs/findings.md#derivatives
    witness:
      mode: grad
      dims: {s: []}
      settings: {grad.by: power, grad.direction: reverse}
      inputs: {x: 1.0, power: 1e-19, tangent: 1.0}
  - op: boxcox1p
    dtype: float32
    modes: [grad]
    kind: mismatch
    symptom: wrong infinity
    where:
      by_element: [false]
    case_share: 0.22
    element_share: 0.075
    reason: 'One of: It is taken as y + 1, which cancels; By the power it is 0 at 0, and cancels nearby'
    link: docs/findings.md#derivatives
    witness:
      mode: grad
      dims: {s: [2]}
      settings: {grad.by: power, grad.direction: reverse}
      inputs: {x: [1.0, 1.0], power: [-1e-22], tangent: [1.0]}
  - op: boxcox1p
    dtype: float32
    modes: [grad, grad+vmap]
    kind: mismatch
    symptom: inaccurate
    max_error: 1.6e+81
    case_share: 0.38
    element_share: 0.13
    reason: 'One of: It is taken as y + 1, which cancels; By the power it is 0 at 0, and cancels nearby'
    link: docs/findings.md#derivatives
    witness:
      mode: grad
      dims: {s: []}
      settings: {grad.by: x, grad.direction: reverse}
      inputs: {x: 50.0, power: -4.0, tangent: 1.0}
  - op: boxcox1p
    dtype: float32
    modes: [grad]
    kind: mismatch
    symptom: inaccurate
    where:
      by_element: [false]
    max_error: 3100000.0
    case_share: 0.38
    element_share: 0.13
    reason: 'One of: It is taken as y + 1, which cancels; By the power it is 0 at 0, and cancels nearby'
    link: docs/findings.md#derivatives
    witness:
      mode: grad
      dims: {s: []}
      settings: {grad.by: x, grad.direction: reverse}
      inputs: {x: 50.0, power: -4.0, tangent: 1.0}
  - op: cbrt
    dtype: float32
    modes: [jit, layout, sharded, eager, const, vmap, donate]
    kind: mismatch
    symptom: inaccurate
    where:
      x: [-4.8e-38 to -4.94066e-324, 4.94066e-324 to 4.8e-38]
    max_error: 5000000.0
    case_share: 0.3
    element_share: 0.04
    reason: A subnormal gives an unrelated number
    link: docs/findings.md#subnormal-inputs
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: 1e-38}
  - op: celu
    dtype: float32
    modes: [grad, grad+vmap]
    kind: mismatch
    symptom: inaccurate
    where:
      x: [-140 to -3.6]
    max_error: 14000
    case_share: 0.44
    element_share: 0.11
    reason: It is taken as y + 1, which cancels
    link: docs/findings.md#derivatives
    witness:
      mode: grad
      dims: {shape: []}
      attrs: {alpha: 0.5}
      settings: {grad.by: x, grad.direction: forward}
      inputs: {x: -10.0, tangent: 1.0}
  - op: comb
    dtype: float32
    modes: [jit, const, vmap, sharded, eager, layout, donate]
    kind: mismatch
    symptom: wrong NaN
    where:
      n: [5.1e33 to inf, nan]
      extremity: [5.1e33 to inf]
      k: [-7.1e-8 to inf, nan]
    case_share: 0.19
    element_share: 0.043
    reason: It subtracts log-gammas, which cancel for a large n
    link: docs/findings.md#special-functions
    witness:
      mode: jit
      dims: {s: []}
      inputs: {n: 5e+36, k: 0.0}
  - op: comb
    dtype: float32
    modes: [jit, const, vmap, sharded, eager, layout, donate]
    kind: mismatch
    symptom: wrong infinity
    where:
      n: [64 to inf, nan]
      k: [-2.3e-16 to inf, nan]
      extremity: [24 to inf]
    case_share: 0.11
    element_share: 0.063
    reason: It subtracts log-gammas, which cancel for a large n
    link: docs/findings.md#special-functions
    witness:
      mode: jit
      dims: {s: []}
      inputs: {n: 50000000.0, k: 5.0}
  - op: comb
    dtype: float32
    modes: [jit, const, vmap, sharded, eager, layout, donate]
    kind: mismatch
    symptom: inaccurate
    where:
      n: [0.048 to inf]
    max_error: 8.1e+30
    case_share: 0.28
    element_share: 0.068
    reason: It subtracts log-gammas, which cancel for a large n
    link: docs/findings.md#special-functions
    witness:
      mode: jit
      dims: {s: []}
      inputs: {n: 5000.0, k: 1.0}
  - op: comb
    dtype: float32
    modes: [grad, grad+vmap]
    kind: mismatch
    symptom: wrong NaN
    where:
      n: [2.3e7 to inf, nan]
    case_share: 0.0042
    element_share: 0.00079
    reason: It subtracts log-gammas, which cancel for a large n
    link: docs/findings.md#special-functions
    witness:
      mode: grad
      dims: {s: []}
      settings: {grad.by: k, grad.direction: forward}
      inputs: {n: 5e+36, k: 0.1, tangent: 1.0}
  - op: comb
    dtype: float32
    modes: [grad, grad+vmap]
    kind: mismatch
    symptom: wrong infinity
    case_share: 0.0042
    element_share: 8e-05
    reason: It subtracts log-gammas, which cancel for a large n
    link: docs/findings.md#special-functions
    witness:
      mode: grad
      dims: {s: []}
      settings: {grad.by: k, grad.direction: forward}
      inputs: {n: 20000000.0, k: 5.1, tangent: 1.0}
  - op: comb
    dtype: float32
    modes: [grad, grad+vmap]
    kind: mismatch
    symptom: inaccurate
    where:
      k: [-0.032 to inf]
    max_error: 4.4e+69
    case_share: 0.079
    element_share: 0.037
    reason: It subtracts log-gammas, which cancel for a large n
    link: docs/findings.md#special-functions
    witness:
      mode: grad+vmap
      dims: {s: [], vmap.size: 1}
      settings: {vmap.in_axes: [-1, -1], grad.by: n, grad.direction: reverse}
      inputs: {n: [2.9734075e+30], k: [-2.06e-43], tangent: [0.36744025]}
  - op: cosh
    dtype: float32
    modes: [jit, eager, const, vmap, layout, donate, sharded]
    kind: mismatch
    symptom: inaccurate
    where:
      x: [-99 to -29, 29 to 99]
    max_error: 6.0
    case_share: 0.49
    element_share: 0.28
    reason: The error grows with x, to hundreds of ULP in float64
    link: docs/findings.md#real-functions-past-the-catalogs-limit-of-16-ulp
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: 88.0}
  - op: digamma
    dtype: float32
    modes: [jit, layout, donate, sharded, eager, const, vmap]
    kind: mismatch
    symptom: inaccurate
    where:
      x: [-2e6 to -1, -0.92 to -0.29, 0.54 to 4.4]
    max_error: 950000
    case_share: 0.77
    element_share: 0.14
    reason: Its error is absolute, so it loses every digit near its root
    link: docs/findings.md#real-functions-past-the-catalogs-limit-of-16-ulp
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: 1.45}
  - op: digamma
    dtype: float32
    modes: [grad+vmap, grad]
    kind: mismatch
    symptom: wrong infinity
    where:
      x: [-21 to -4.7]
    case_share: 0.13
    element_share: 0.00017
    reason: It is polygamma, which is wrong below about -9
    link: docs/findings.md#derivatives
    witness:
      mode: grad+vmap
      dims: {shape: [], vmap.size: 1}
      settings: {vmap.in_axes: [-1], grad.by: x, grad.direction: forward}
      inputs: {x: [-9.99], tangent: [1.0]}
  - op: digamma
    dtype: float32
    modes: [grad+vmap, grad]
    kind: mismatch
    symptom: inaccurate
    where:
      x: [-7.7e6 to -7.3]
    max_error: 1.1e+39
    case_share: 0.44
    element_share: 0.24
    reason: It is polygamma, which is wrong below about -9
    link: docs/findings.md#derivatives
    witness:
      mode: grad
      dims: {shape: []}
      settings: {grad.by: x, grad.direction: reverse}
      inputs: {x: -8.6, tangent: 1.0}
  - op: digamma
    dtype: float32
    modes: [grad+vmap, grad]
    kind: mismatch
    symptom: inaccurate
    where:
      x: [1.1e18 to 1.4e36]
    max_error: 250000
    case_share: 0.44
    element_share: 0.24
    reason: For a large q, the power is flushed before it is multiplied by q
    link: docs/findings.md#overflow-and-underflow-before-the-result-does
    witness:
      mode: grad
      dims: {shape: []}
      settings: {grad.by: x, grad.direction: reverse}
      inputs: {x: 1e+19, tangent: 1.0}
  - op: divmod
    dtype: float32
    modes: [jit, eager, const, layout, vmap, donate, sharded]
    kind: mismatch
    symptom: sign of zero
    where:
      expected: [-7.1e-46 to 7.1e-46]
    case_share: 0.74
    element_share: 0.2
    reason: 'One of: A zero remainder takes the dividend''s sign; A zero quotient takes the divisor''s sign'
    link: docs/findings.md#wrong-results-for-ordinary-inputs
    witness:
      mode: jit
      dims: {s: []}
      inputs: {x: 0.0, y: -1.0}
  - op: eigvals
    dtype: float32
    modes: [jit, eager, const, vmap, layout, sharded]
    kind: mismatch
    symptom: inaccurate
    where:
      a.largest: [4.5e-41 to 2.9e-9]
      extremity: [6.8e10 to inf]
    max_error: 2.3e+38
    case_share: 0.025
    element_share: 0.063
    reason: A matrix that LAPACK scales into its safe range is not scaled back
    link: docs/findings.md#linear-algebra-convolutions-and-layers
    witness:
      mode: jit
      dims: {batch: [], n: 1}
      inputs: {a: {shape: [1, 1], values: [-6.341117e-19]}}
  - op: entr
    dtype: float32
    modes: [jit, const, vmap, layout, sharded, eager, donate]
    kind: mismatch
    symptom: sign of zero
    where:
      x: [0]
    case_share: 0.3
    element_share: 0.25
    reason: At 0 it gives -0
    link: docs/findings.md#special-functions
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: 0.0}
  - op: erf_inv
    dtype: float32
    modes: [jit, const, vmap, layout, eager, donate, sharded]
    kind: mismatch
    symptom: inaccurate
    where:
      x: [-1.3 to -0.64, 0.77 to 1.1]
    max_error: 16
    case_share: 0.38
    element_share: 0.07
    reason: 'It loses digits near 1: in float64, six of them'
    link: docs/findings.md#real-functions-past-the-catalogs-limit-of-16-ulp
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: 0.9998}
  - op: erfc
    dtype: float32
    modes: [jit, eager, vmap, donate, const, layout, sharded]
    kind: mismatch
    symptom: inaccurate
    where:
      x: [3.6 to 11]
    max_error: 16
    case_share: 0.5
    element_share: 0.022
    reason: In float32, tens of ULP off in the tail
    link: docs/findings.md#real-functions-past-the-catalogs-limit-of-16-ulp
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: 8.9}
  - op: erfcx
    dtype: float32
    modes: [jit, const, donate, sharded, eager, vmap, layout]
    kind: mismatch
    symptom: wrong NaN
    where:
      x: [5.1 to 18]
    case_share: 0.042
    element_share: 0.0018
    reason: The factor exp(x^2) overflows just before that series takes over, and just before the result does
    link: docs/findings.md#special-functions
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: 9.41928}
  - op: erfcx
    dtype: float32
    modes: [jit, const, donate, sharded, eager, vmap, layout]
    kind: mismatch
    symptom: wrong infinity
    where:
      x: [-20 to -4.3]
    case_share: 0.042
    element_share: 0.00029
    reason: The factor exp(x^2) overflows just before that series takes over, and just before the result does
    link: docs/findings.md#special-functions
    witness:
      mode: vmap
      dims: {shape: [], vmap.size: 1}
      settings: {vmap.in_axes: [0]}
      inputs: {x: [-9.382414]}
  - op: erfcx
    dtype: float32
    modes: [jit, const, donate, sharded, eager, vmap, layout]
    kind: mismatch
    symptom: inaccurate
    where:
      x: [-11 to -5.1, 8 to 11]
    max_error: 4000000.0
    case_share: 0.38
    element_share: 0.032
    reason: It multiplies by erfc, which is flushed before the asymptotic series takes over
    link: docs/findings.md#special-functions
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: 9.3}
  - op: erfcx
    dtype: float32
    modes: [grad, grad+vmap]
    kind: mismatch
    symptom: wrong NaN
    where:
      x: [4.3 to 20]
    case_share: 0.051
    element_share: 0.033
    reason: The factor exp(x^2) overflows just before that series takes over, and just before the result does
    link: docs/findings.md#special-functions
    witness:
      mode: grad
      dims: {shape: []}
      settings: {grad.by: x, grad.direction: reverse}
      inputs: {x: 9.41928, tangent: 1.0}
  - op: erfcx
    dtype: float32
    modes: [grad, grad+vmap]
    kind: mismatch
    symptom: inaccurate
    where:
      x: [8 to 11]
    max_error: 630000
    case_share: 0.22
    element_share: 0.2
    reason: It multiplies by erfc, which is flushed before the asymptotic series takes over
    link: docs/findings.md#special-functions
    witness:
      mode: grad
      dims: {shape: []}
      settings: {grad.by: x, grad.direction: reverse}
      inputs: {x: 9.3, tangent: 1.0}
  - op: exp1
    dtype: float32
    modes: [jit, eager, vmap, layout]
    kind: timeout
    symptom: timeout
    case_share: 0.2
    element_share: 0.2
    reason: Every branch runs on every element, and the continued fraction doesn't converge for a small one
    link: docs/findings.md#crashes-hangs-and-exceptions
    witness:
      mode: jit
      dims: {shape: [17, 3]}
      inputs: {x: {file: baseline.witnesses/f746b0197d3e0ab0.npz}}
  - op: exp1
    dtype: float32
    modes: [vmap]
    kind: mismatch
    symptom: inaccurate
    where:
      x: [-inf to inf]
    max_error: 71
    case_share: 0.2
    element_share: 0.2
    reason: The series cancels, at the root of expi and below 1 in exp1
    link: docs/findings.md#real-functions-past-the-catalogs-limit-of-16-ulp
    witness:
      mode: vmap
      dims: {shape: [17, 9], vmap.size: 2}
      settings: {vmap.in_axes: [-1]}
      inputs: {x: {file: baseline.witnesses/12bcf817eba53f5d.npz}}
  - op: exp2
    dtype: float32
    modes: [jit, eager, const, vmap, layout, donate, sharded]
    kind: mismatch
    symptom: inaccurate
    where:
      x: [-140 to -22, 19 to 140]
    max_error: 17
    case_share: 0.45
    element_share: 0.16
    reason: It is exp(x log 2), so the error grows with x, and whole powers are inexact
    link: docs/findings.md#real-functions-past-the-catalogs-limit-of-16-ulp
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: 126.9}
  - op: expi
    dtype: float32
    modes: [jit, layout, donate, sharded]
    kind: timeout
    symptom: timeout
    case_share: 0.17
    element_share: 0.17
    reason: Every branch runs on every element, and the continued fraction doesn't converge for a small one
    link: docs/findings.md#crashes-hangs-and-exceptions
    witness:
      mode: jit
      dims: {shape: [17, 14]}
      inputs: {x: {file: baseline.witnesses/c237ab7fae42a4fc.npz}}
  - op: expi
    dtype: float32
    modes: [jit, donate]
    kind: mismatch
    symptom: wrong NaN
    where:
      x: [0.54 to inf]
    case_share: 0.17
    element_share: 0.17
    reason: The factor exp(x) overflows first, and an infinite x gives NaN
    link: docs/findings.md#overflow-and-underflow-before-the-result-does
    witness:
      mode: donate
      dims: {shape: [15]}
      settings: {donate.first: x}
      inputs: {x: [2.0883793e+38, 3.3236446e+38, 2.9623297e+38, 2.0888576e+38, 1.891803e+38, 2.4158123e+38, 2.0761064e+38, 2.236842e+38, 2.7609678e+38, 2.0774386e+38, 2.0747792e+38, 1.7360244e+38, 2.8587888e+38, 1.8239928e+38, 3.2542625e+38]}
  - op: expi
    dtype: float32
    modes: [jit, donate]
    kind: mismatch
    symptom: inaccurate
    where:
      x: [-inf to inf]
    max_error: 140
    case_share: 0.17
    element_share: 0.17
    reason: The series cancels, at the root of expi and below 1 in exp1
    link: docs/findings.md#real-functions-past-the-catalogs-limit-of-16-ulp
    witness:
      mode: jit
      dims: {shape: [17, 14]}
      inputs: {x: {file: baseline.witnesses/abbe144d95dad6cd.npz}}
  - op: expm1
    dtype: float32
    modes: [grad+vmap, grad]
    kind: mismatch
    symptom: inaccurate
    where:
      x: [-91 to -7.3]
    max_error: 24000
    case_share: 0.5
    element_share: 0.16
    reason: It is taken as y + 1, which cancels
    link: docs/findings.md#derivatives
    witness:
      mode: grad
      dims: {shape: []}
      settings: {grad.by: x, grad.direction: reverse}
      inputs: {x: -20.0, tangent: 1.0}
  - op: expn
    dtype: float32
    modes: [jit, const, vmap, donate, sharded, eager]
    kind: timeout
    symptom: timeout
    case_share: 0.12
    element_share: 0.12
    reason: Every branch runs on every element, and the continued fraction doesn't converge for a small one
    link: docs/findings.md#crashes-hangs-and-exceptions
    witness:
      mode: sharded
      dims: {s: [15, 1]}
      attrs: {n: 3}
      settings: {sharded.parts: 2, sharded.axes: [-1, -2]}
      inputs: {x: {shape: [15, 1], values: [-3.600906e-32, -978788.4, -4.6597925e-18, -9.1104496e-10, 2.17061e-12, 2.692805e-11, -4.8228655e+27, -1.83377e-23, 1.0526979e+26, -3.577261e+17, 641683.5, 24314.299, -3.2963936e+17, -5.9463712e-37, 1.5781194e+22]}}
  - op: expn
    dtype: float32
    modes: [jit, const, donate, sharded, eager]
    kind: mismatch
    symptom: wrong NaN
    where:
      x: [-7.8e25 to -4.94066e-324]
    case_share: 0.32
    element_share: 0.43
    reason: At infinity it gives NaN, and for a huge negative x an infinity
    link: docs/findings.md#special-functions
    witness:
      mode: jit
      dims: {s: []}
      attrs: {n: 5000}
      inputs: {x: -1.09155365e+17}
  - op: expn
    dtype: float32
    modes: [jit, const, donate, sharded, eager]
    kind: mismatch
    symptom: wrong NaN
    where:
      x: [3.4e38 to inf]
    case_share: 0.32
    element_share: 0.43
    reason: At infinity it gives NaN, and for a huge negative x an infinity
    link: docs/findings.md#special-functions
    witness:
      mode: jit
      dims: {s: []}
      attrs: {n: 2}
      inputs: {x: inf}
  - op: expn
    dtype: float32
    modes: [jit, const, donate, sharded, eager]
    kind: mismatch
    symptom: wrong infinity
    where:
      x: [0]
    case_share: 0.13
    element_share: 0.037
    reason: Of order 0 it is -inf at -0
    link: docs/findings.md#special-functions
    witness:
      mode: jit
      dims: {s: []}
      attrs: {n: 0}
      inputs: {x: -0.0}
  - op: expn
    dtype: float32
    modes: [jit, const, donate, sharded, eager]
    kind: mismatch
    symptom: inaccurate
    where:
      x: [-0.12 to 0.3]
    max_error: 270000
    case_share: 0.23
    element_share: 0.019
    reason: At 0 it gives 1 / n, not 1 / (n - 1)
    link: docs/findings.md#special-functions
    witness:
      mode: donate
      dims: {s: [4, 1]}
      attrs: {n: 2}
      settings: {donate.first: x}
      inputs: {x: {shape: [4, 1], values: [0.0, 1.0, 2.0, 3.0]}}
  - op: expn
    dtype: float32
    modes: [grad, grad+vmap]
    kind: timeout
    symptom: timeout
    case_share: 0.5
    element_share: 0.5
    reason: Every branch runs on every element, and the continued fraction doesn't converge for a small one
    link: docs/findings.md#crashes-hangs-and-exceptions
    witness:
      mode: grad
      dims: {s: [12, 4]}
      attrs: {n: 50}
      settings: {grad.by: x, grad.direction: forward}
      inputs: {x: {shape: [12, 4], values: [-2.004604e-24, 4e-44, -1.803923e-24, 2.0273776e-32, -9.339117e+19, 1.1933026e+18, -2.5972696e-07, 3750234000000000.0, -109030230.0, -5.29327e+19, -0.0023719252, -16939819000.0, 1.2503654e-29, 8.3933503e-22, -3.1164453e+21, 3.413708e-38, 9162707000.0, 2.6339947e-25, -4.224604e+34, 2.7441803e-37, -7.327885e-17, -1.0343073e+16, 0.19601879, 4.5058962e+30, 8.506342e+28, -1.3702e-41, -5.175266e-08, 2.747653e-25, 47.1693, 1.459969e-06, 2.5093544e-07, -1.2172047e-22, -2.7e-44, -7.562463e+28, -1.0895288e+30, 79.17574, 1.5428311e+16, 2.6131606e+37, -332800.6, 2.2721126e-17, -2.5e-44, -496857780000.0, -2.094097e-19, -1.8257547e-13, 2.2163322e-06, 10723.141, -2.8502685e-30, 1.8526835e+19]}, tangent: {shape: [12, 4], values: [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]}}
  - op: expn
    dtype: float32
    modes: [grad, grad+vmap]
    kind: mismatch
    symptom: inaccurate
    where:
      x: [-7.1e-46 to 3.1e-33]
    max_error: 47
    case_share: 0.25
    element_share: 0.065
    reason: At 0 it gives 1 / n, not 1 / (n - 1)
    link: docs/findings.md#special-functions
    witness:
      mode: grad+vmap
      dims: {s: [17], vmap.size: 3}
      attrs: {n: 5000}
      settings: {vmap.in_axes: [0], grad.by: x, grad.direction: forward}
      inputs: {x: {file: baseline.witnesses/dfb04a111a015409.npz}, tangent: {shape: [17, 3], fill: 1.0, at: [42], values: [-0.4203427]}}
  - op: factorial
    dtype: float32
    modes: [jit, const, donate, sharded, eager, vmap, layout]
    kind: mismatch
    symptom: inaccurate
    where:
      x: [1.7e-6 to 3.9e-6]
    max_error: 4.3
    case_share: 0.82
    element_share: 0.097
    reason: It is exp(lgamma(x)), so the error grows with the result
    link: docs/findings.md#real-functions-past-the-catalogs-limit-of-16-ulp
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: 2.6e-06}
  - op: factorial
    dtype: float32
    modes: [jit, const, donate, sharded, eager, vmap, layout]
    kind: mismatch
    symptom: inaccurate
    where:
      x: [8.3e-6 to 39]
    max_error: 81
    case_share: 0.82
    element_share: 0.097
    reason: It is exp(lgamma(x)), so the error grows with the result
    link: docs/findings.md#real-functions-past-the-catalogs-limit-of-16-ulp
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: 33.63322}
  - op: floor_divide
    dtype: float32
    modes: [jit, eager, const, layout, vmap, donate, sharded]
    kind: mismatch
    symptom: sign of zero
    where:
      x: [-inf to -4.5e-41, -1.2e-44 to 1.2e-44]
    case_share: 0.62
    element_share: 0.25
    reason: A zero quotient takes the divisor's sign
    link: docs/findings.md#wrong-results-for-ordinary-inputs
    witness:
      mode: jit
      dims: {s: []}
      inputs: {x: -1.0, y: -2.0}
  - op: frexp
    dtype: float32
    modes: [jit, layout, sharded, eager, vmap, donate]
    kind: mismatch
    symptom: wrong value
    where:
      x: [-4.8e-38 to -4.94066e-324, 4.94066e-324 to 4.8e-38]
    max_error: 92
    case_share: 0.27
    element_share: 0.035
    reason: Every subnormal is split as if it were the least one
    link: docs/findings.md#subnormal-inputs
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: 1e-38}
  - op: frexp
    dtype: float32
    modes: [jit, layout, sharded, eager, vmap, donate]
    kind: mismatch
    symptom: inaccurate
    where:
      x: [-4.8e-38 to -7e-46, 7e-46 to 4.8e-38]
    max_error: 34000000.0
    case_share: 0.22
    element_share: 0.035
    reason: Every subnormal is split as if it were the least one
    link: docs/findings.md#subnormal-inputs
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: 1e-38}
  - op: gamma
    dtype: float32
    modes: [jit, const, layout, donate, eager, vmap, sharded]
    kind: mismatch
    symptom: inaccurate
    where:
      x: [-8.1e-7 to -4e-7, -2.1e-7 to -1.9e-31, 1.9e-31 to 8.1e-7]
    max_error: 22
    case_share: 0.79
    element_share: 0.3
    reason: It is exp(lgamma(x)), so the error grows with the result
    link: docs/findings.md#real-functions-past-the-catalogs-limit-of-16-ulp
    witness:
      mode: eager
      dims: {shape: []}
      inputs: {x: 6.0688e-14}
  - op: gamma
    dtype: float32
    modes: [jit, const, layout, donate, eager, vmap, sharded]
    kind: mismatch
    symptom: inaccurate
    where:
      x: [-35 to -0.12, -0.12 to -6.9e-6, -6.5e-6 to -8.7e-7, 8.7e-7 to 42]
    max_error: 70
    case_share: 0.79
    element_share: 0.3
    reason: It is exp(lgamma(x)), so the error grows with the result
    link: docs/findings.md#real-functions-past-the-catalogs-limit-of-16-ulp
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: 30.0}
  - op: gamma_logpdf
    dtype: float32
    modes: [jit, donate, eager, const, vmap, layout, sharded]
    kind: mismatch
    symptom: inaccurate
    where:
      x: [-inf to 7.1e-46]
      extremity: [1.4e45 to inf]
      a: [0.7 to 1.6]
    max_error: 6.9e+38
    case_share: 0.16
    element_share: 0.13
    reason: Its error is absolute, so it loses every digit near its roots
    link: docs/findings.md#real-functions-past-the-catalogs-limit-of-16-ulp
    witness:
      mode: jit
      dims: {s: []}
      inputs: {x: 0.0, a: 1.0}
  - op: glu
    dtype: float32
    modes: [grad, grad+vmap]
    kind: mismatch
    symptom: inaccurate
    where:
      x.largest: [4 to inf]
    max_error: 35000
    case_share: 0.32
    element_share: 0.017
    reason: It is taken as y (1 - y), which cancels
    link: docs/findings.md#derivatives
    witness:
      mode: grad+vmap
      dims: {pre: [], n: 4, post: [], vmap.size: 2}
      settings: {vmap.in_axes: [1], grad.by: x, grad.direction: reverse}
      inputs: {x: {shape: [8, 2], values: [28.945665, -24.00263, -26.563082, -30.372675, 70.234695, -24.323858, -23.49015, -16.628548, 78.32601, -46.64772, 94.87026, -8.516957, 19.294401, 86.41694, -27.797768, -8.22909]}, tangent: {shape: [8, 2], values: [-0.6614991, 0.49442816, 0.9789354, 0.46422768, -0.50294304, -0.770286, 0.8664006, 1.0, -0.9432591, 0.5813117, -0.40584606, -0.70872843, 0.5753415, 0.48739684, 1.0, 0.29511988]}}
  - op: hyp2f1
    dtype: float32
    modes: [jit, vmap, layout, sharded]
    kind: mismatch
    symptom: wrong NaN
    case_share: 0.25
    element_share: 0.064
    reason: The series is cut off at 250 terms, too few near x = 1
    link: docs/findings.md#special-functions
    witness:
      mode: jit
      dims: {s: []}
      inputs: {a: 599.53357, b: 13.245514, c: 0.01209625, x: -1.0}
  - op: hyp2f1
    dtype: float32
    modes: [jit, vmap, layout, sharded]
    kind: mismatch
    symptom: wrong infinity
    where:
      expected: [-0.0011 to 0.13, 1.8 to inf, nan]
    case_share: 0.38
    element_share: 0.055
    reason: The series is cut off at 250 terms, too few near x = 1
    link: docs/findings.md#special-functions
    witness:
      mode: layout
      dims: {s: [13, 2]}
      settings: {layout.inputs: [x], layout.order: rotated, layout.outputs: false}
      inputs: {a: 179.9938, b: {shape: [1, 2], values: [255.93571, 127.999954]}, c: [0.23626207, 0.033955757], x: {shape: [13, 2], values: [0.08075916, -0.38845146, 0.15001008, 0.9961639, -0.15768224, 0.7653947, 0.6884716, 0.5422976, 0.45770237, -0.3807793, 0.073087, 0.84998995, -0.9961639, 0.5346255, -0.6884716, -0.46537453, -0.073087, 0.22693315, -0.08075916, 0.3807793, -0.7730669, 0.23460531, 0.69614375, 0.84231776, 0.38845146, -0.69614375]}}
  - op: hyp2f1
    dtype: float32
    modes: [jit, vmap, layout, sharded]
    kind: mismatch
    symptom: inaccurate
    max_error: 2.3e+49
    case_share: 0.75
    element_share: 0.074
    reason: The series is cut off at 250 terms, too few near x = 1
    link: docs/findings.md#special-functions
    witness:
      mode: jit
      dims: {s: [17]}
      inputs: {a: [0.34150812, 19.821302, 0.088204235, 0.011576394, 297.2462, 0.044825528, 10.073166, 0.6719732, 5.1192575, 1.3222147, 584.9986, 76.75302, 0.022780007, 2.6016748, 0.17355913, 39.003887, 151.04189], b: [27.133612, 0.23669806, 1.8067153, 0.030994419, 801.4045, 105.122856, 206.90215, 0.061039656, 0.46606842, 3.556935, 7.002297, 13.784283, 0.015737575, 0.1202031, 53.408653, 0.9176586, 407.20792], c: [0.13344388, 892.4142, 0.01749551, 2.0059264, 0.034436595, 30.16834, 59.401844, 15.320715, 1.0185785, 230.26474, 0.51727414, 116.956696, 3.9505773, 7.7800474, 0.06778649, 0.2627181, 453.32294], x: [1.3435145e-37, -1.4157839e-08, -3.09356e-40, 3.2434416e-11, -0.0026768178, -3.9593902e-19, -1.1069086e-29, -2.0864361e-24, 4.8115916e-27, 1.7229197e-16, 9.064437e-22, -7.473196e-14, -1e-45, 6.168089e-06, -5.82572e-35, 2.5345818e-32, 7.09e-43]}
  - op: hyp2f1
    dtype: float32
    modes: [grad]
    kind: mismatch
    symptom: wrong NaN
    case_share: 0.063
    element_share: 0.032
    reason: The series is cut off at 250 terms, too few near x = 1
    link: docs/findings.md#special-functions
    witness:
      mode: grad
      dims: {s: [1, 2]}
      settings: {grad.by: x, grad.direction: reverse}
      inputs: {a: {shape: [1, 2], values: [0.011278928, 0.015950736]}, b: {shape: [1, 2], values: [256.00006, 98.67303]}, c: {shape: [1, 2], values: [0.015348616, 0.013537109]}, x: {shape: [1, 2], values: [-0.9999995, 3.5762787e-07]}, tangent: {shape: [1, 2], values: [-0.2564429, 1.0]}}
  - op: hyp2f1
    dtype: float32
    modes: [grad]
    kind: mismatch
    symptom: inaccurate
    max_error: 4.4e+43
    case_share: 0.13
    element_share: 0.094
    reason: The series is cut off at 250 terms, too few near x = 1
    link: docs/findings.md#special-functions
    witness:
      mode: grad
      dims: {s: []}
      settings: {grad.by: x, grad.direction: reverse}
      inputs: {a: 1.981238, b: 158.90376, c: 0.010000001, x: -0.74101, tangent: 1.0}
  - op: hypot
    dtype: float32
    modes: [grad, grad+vmap]
    kind: mismatch
    symptom: wrong NaN
    case_share: 0.078
    element_share: 0.063
    reason: A square or a product overflows or underflows before the derivative does
    link: docs/findings.md#derivatives
    witness:
      mode: grad
      dims: {s: [0, 0, 0, 0]}
      settings: {grad.by: x, grad.direction: reverse}
      inputs: {x: 0.0, y: {shape: [1, 1, 1, 1], values: [1e-19]}, tangent: 1.0}
  - op: hypot
    dtype: float32
    modes: [grad]
    kind: mismatch
    symptom: wrong NaN
    where:
      by_element: [false]
    case_share: 0.078
    element_share: 0.063
    reason: A square or a product overflows or underflows before the derivative does
    link: docs/findings.md#derivatives
    witness:
      mode: grad
      dims: {s: [0, 0, 0, 0]}
      settings: {grad.by: x, grad.direction: reverse}
      inputs: {x: 0.0, y: {shape: [1, 1, 1, 1], values: [1e-19]}, tangent: 1.0}
  - op: hypot
    dtype: float32
    modes: [grad, grad+vmap]
    kind: mismatch
    symptom: wrong infinity
    where:
      y: [-5.6e-17 to 5.6e-17, nan]
      x: [-1.5e-14 to -4.5e-41, 1.1e-41 to 9.1e-13, nan]
      extremity: [7e13 to inf]
    case_share: 0.051
    element_share: 0.0086
    reason: A square or a product overflows or underflows before the derivative does
    link: docs/findings.md#derivatives
    witness:
      mode: grad
      dims: {s: []}
      settings: {grad.by: y, grad.direction: forward}
      inputs: {x: 1e-19, y: 1e-19, tangent: 1.0}
  - op: hypot
    dtype: float32
    modes: [grad, grad+vmap]
    kind: mismatch
    symptom: inaccurate
    where:
      extremity: [1.7e10 to inf]
    max_error: 200000
    case_share: 0.12
    element_share: 0.049
    reason: A square or a product overflows or underflows before the derivative does
    link: docs/findings.md#derivatives
    witness:
      mode: grad
      dims: {s: []}
      settings: {grad.by: y, grad.direction: forward}
      inputs: {x: 1e+17, y: 0.0001, tangent: 1.0}
  - op: i0
    dtype: float32
    modes: [jit, const, layout, sharded, eager, vmap, donate]
    kind: mismatch
    symptom: wrong NaN
    where:
      x: [-inf to -3.4e38, 3.4e38 to inf]
    case_share: 0.15
    element_share: 0.029
    reason: The factor exp(x) overflows first, and an infinite x gives NaN
    link: docs/findings.md#overflow-and-underflow-before-the-result-does
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: inf}
  - op: i0
    dtype: float32
    modes: [jit, const, layout, sharded, eager, vmap, donate]
    kind: mismatch
    symptom: wrong infinity
    where:
      x: [-110 to -76, 76 to 110]
    case_share: 0.34
    element_share: 0.25
    reason: The factor exp(x) overflows first, and an infinite x gives NaN
    link: docs/findings.md#overflow-and-underflow-before-the-result-does
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: 90.0}
  - op: i0
    dtype: float32
    modes: [grad, grad+vmap]
    kind: mismatch
    symptom: wrong NaN
    where:
      x: [-130 to -69, 69 to 120]
    case_share: 0.2
    element_share: 0.061
    reason: The factor exp(x) overflows first, and an infinite x gives NaN
    link: docs/findings.md#overflow-and-underflow-before-the-result-does
    witness:
      mode: grad
      dims: {shape: []}
      settings: {grad.by: x, grad.direction: reverse}
      inputs: {x: 90.0, tangent: 1.0}
  - op: i0
    dtype: float32
    modes: [grad, grad+vmap]
    kind: mismatch
    symptom: inaccurate
    where:
      x: [-0.069 to 0.13]
    max_error: 1.2e+53
    case_share: 0.58
    element_share: 0.27
    reason: It is a difference that cancels near 0, and is 1 at 0
    link: docs/findings.md#derivatives
    witness:
      mode: grad
      dims: {shape: []}
      settings: {grad.by: x, grad.direction: reverse}
      inputs: {x: 1e-05, tangent: 1.0}
  - op: igamma
    dtype: float32
    modes: [jit, const, vmap, sharded]
    kind: timeout
    symptom: timeout
    case_share: 0.072
    element_share: 0.34
    reason: The series takes more steps the larger a is, with no limit
    link: docs/findings.md#crashes-hangs-and-exceptions
    witness:
      mode: sharded
      dims: {s: [12]}
      settings: {sharded.parts: 4, sharded.axes: [-2, -1, 0]}
      inputs: {a: 3.4028235e+38, x: [3.4028235e+38, 1e-45, 0.0, 1.1754944e-38, 0.5, 1e-45, 0.0, 1.0, 0.0, 0.0, 3.4028235e+38, 3.4028235e+38]}
  - op: igamma
    dtype: float32
    modes: [jit, const, vmap, sharded]
    kind: mismatch
    symptom: wrong NaN
    where:
      extremity: [1.9e25 to inf]
      a: [-inf to 2.2e-19, 1.8e16 to inf, nan]
    case_share: 0.22
    element_share: 0.063
    reason: The factor in front is the exponential of large terms that cancel
    link: docs/findings.md#special-functions
    witness:
      mode: jit
      dims: {s: []}
      inputs: {a: 3.4028235e+38, x: 51.0}
  - op: igamma
    dtype: float32
    modes: [jit, const, vmap, sharded]
    kind: mismatch
    symptom: inaccurate
    max_error: 5600000.0
    case_share: 0.072
    element_share: 0.0049
    reason: 'One of: The factor in front is the exponential of large terms that cancel; For a tiny a, the factor in front is flushed before it is divided by a'
    link: docs/findings.md#special-functions
    witness:
      mode: jit
      dims: {s: [17, 16]}
      inputs: {a: {file: baseline.witnesses/4808183413b870f2.npz}, x: {file: baseline.witnesses/e3812e9ef078ae57.npz}}
  - op: igamma
    dtype: float32
    modes: [grad, grad+vmap]
    kind: mismatch
    symptom: inaccurate
    max_error: 5500000000.0
    case_share: 0.0045
    element_share: 8.1e-05
    reason: The factor in front is the exponential of large terms that cancel
    link: docs/findings.md#special-functions
    witness:
      mode: grad
      dims: {s: []}
      settings: {grad.by: x, grad.direction: forward}
      inputs: {a: 16743489.0, x: 16777300.0, tangent: 1.0}
  - op: igammac
    dtype: float32
    modes: [jit, eager, const, layout, donate, vmap]
    kind: mismatch
    symptom: wrong NaN
    where:
      x: [0.026 to inf, nan]
    case_share: 0.32
    element_share: 0.063
    reason: The factor in front is the exponential of large terms that cancel
    link: docs/findings.md#special-functions
    witness:
      mode: eager
      dims: {s: []}
      inputs: {a: 1e+37, x: 1000000000000000.0}
  - op: igammac
    dtype: float32
    modes: [jit, eager, const, layout, donate, vmap]
    kind: mismatch
    symptom: inaccurate
    where:
      x: [4.94066e-324 to 1.9, 98 to inf]
    max_error: 6.2e+43
    case_share: 0.5
    element_share: 0.25
    reason: 'One of: A small result is taken as 1 minus a large one, and may be negative; The factor in front is the exponential of large terms that cancel'
    link: docs/findings.md#special-functions
    witness:
      mode: jit
      dims: {s: [1, 16]}
      inputs: {a: {shape: [1, 16], values: [1.8447021e+19, 16805714.0, 3.1414857, 2147484400.0, 8388606.0, 1.5707967, 128.00133, 255.83049, 87.336525, 22.999996, 1.5707976, 1.1755019e-38, 1.0842023e-19, 8388605.0, 256.0, 1.0842037e-19]}, x: [1.8447021e+19, 16805714.0, 3.1414857, 2147484400.0, 8388606.0, 1.5707967, 128.00133, 255.83049, 87.336525, 0.0, 1.5707976, 0.0, 1.0842023e-19, 8388605.0, 256.0, 1.0842037e-19]}
  - op: kl_div
    dtype: float32
    modes: [jit, layout, eager, const, vmap, donate, sharded]
    kind: mismatch
    symptom: wrong NaN
    where:
      extremity: [3.2e32 to inf]
    case_share: 0.25
    element_share: 0.13
    reason: 'One of: It subtracts p log q from p log p, which cancel or overflow; A NaN input gives infinity'
    link: docs/findings.md#special-functions
    witness:
      mode: jit
      dims: {s: []}
      inputs: {p: 4e+37, q: 5000.0}
  - op: kl_div
    dtype: float32
    modes: [jit, layout, eager, const, vmap, donate, sharded]
    kind: mismatch
    symptom: wrong infinity
    where:
      p: [5.1e33 to inf, nan]
      extremity: [5.1e33 to inf]
    case_share: 0.25
    element_share: 0.0083
    reason: 'One of: It subtracts p log q from p log p, which cancel or overflow; A NaN input gives infinity'
    link: docs/findings.md#special-functions
    witness:
      mode: jit
      dims: {s: [2]}
      inputs: {p: [2e+37], q: [50000000.0, 0.0]}
  - op: kl_div
    dtype: float32
    modes: [jit, layout, eager, const, vmap, donate, sharded]
    kind: mismatch
    symptom: inaccurate
    max_error: 9400000.0
    case_share: 0.0034
    element_share: 5.6e-05
    reason: It subtracts p log q from p log p, which cancel or overflow
    link: docs/findings.md#special-functions
    witness:
      mode: jit
      dims: {s: [64]}
      inputs: {p: {file: baseline.witnesses/ad54ff11432fc06d.npz}, q: {file: baseline.witnesses/b0ed7687cd0e55b4.npz}}
  - op: ldexp
    dtype: float32
    modes: [jit, eager, const, vmap, layout, donate, sharded]
    kind: mismatch
    symptom: inaccurate
    max_error: 64000000.0
    case_share: 0.05
    element_share: 0.011
    reason: A subnormal is returned as it is, whatever the exponent
    link: docs/findings.md#subnormal-inputs
    witness:
      mode: sharded
      dims: {s: [2, 2]}
      settings: {sharded.parts: 2, sharded.axes: [-1, 0, -2]}
      inputs: {x: {shape: [2, 2], values: [-2.961096e-39, 7.06e-43, 2.422824e-12, 2.2740163e+17]}, y: {shape: [2, 2], values: [-128, 32, 16, -256]}}
  - op: ldexp
    dtype: float32
    modes: [grad, grad+vmap]
    kind: mismatch
    symptom: wrong NaN
    case_share: 0.036
    element_share: 0.0011
    reason: A square or a product overflows or underflows before the derivative does
    link: docs/findings.md#derivatives
    witness:
      mode: grad
      dims: {s: []}
      settings: {grad.by: x, grad.direction: reverse}
      inputs: {x: 2e+38, y: 0, tangent: 1.0}
  - op: ldexp
    dtype: float32
    modes: [grad+vmap]
    kind: mismatch
    symptom: wrong NaN
    where:
      by_element: [false]
    case_share: 0.036
    element_share: 0.0011
    reason: A square or a product overflows or underflows before the derivative does
    link: docs/findings.md#derivatives
    witness:
      mode: grad+vmap
      dims: {s: [21541, 1], vmap.size: 2}
      settings: {vmap.in_axes: [null, 0], grad.by: x, grad.direction: reverse}
      inputs: {x: {file: baseline.witnesses/6bfd2e042616f10a.npz}, y: {shape: [1, 1, 2], values: [-1, -1]}, tangent: {file: baseline.witnesses/72ec4fca68dd42df.npz}}
  - op: ldexp
    dtype: float32
    modes: [grad, grad+vmap]
    kind: mismatch
    symptom: wrong infinity
    case_share: 0.032
    element_share: 0.00076
    reason: A square or a product overflows or underflows before the derivative does
    link: docs/findings.md#derivatives
    witness:
      mode: grad+vmap
      dims: {s: [], vmap.size: 1}
      settings: {vmap.in_axes: [0, -1], grad.by: x, grad.direction: reverse}
      inputs: {x: [5e+18], y: [65], tangent: [1.0]}
  - op: ldexp
    dtype: float32
    modes: [grad, grad+vmap]
    kind: mismatch
    symptom: inaccurate
    where:
      extremity: [1800 to inf]
      x: [-inf to -8.3e34, -0.00083 to inf]
      y: [-inf to 190]
    max_error: 1.5e+45
    case_share: 0.28
    element_share: 0.13
    reason: At 0 it is 1, whatever the exponent
    link: docs/findings.md#derivatives
    witness:
      mode: grad
      dims: {s: []}
      settings: {grad.by: x, grad.direction: reverse}
      inputs: {x: 0.0, y: 1, tangent: 1.0}
  - op: ldexp
    dtype: float32
    modes: [grad+vmap]
    kind: mismatch
    symptom: inaccurate
    where:
      by_element: [false]
    max_error: 4600000.0
    case_share: 0.28
    element_share: 0.13
    reason: At 0 it is 1, whatever the exponent
    link: docs/findings.md#derivatives
    witness:
      mode: grad
      dims: {s: []}
      settings: {grad.by: x, grad.direction: reverse}
      inputs: {x: 0.0, y: 1, tangent: 1.0}
  - op: lgamma
    dtype: float32
    modes: [jit, const, vmap, donate, eager, layout, sharded]
    kind: mismatch
    symptom: inaccurate
    where:
      x: [-8 to -0.5, 0.29 to 4.8]
    max_error: 8.3e+37
    case_share: 0.82
    element_share: 0.5
    reason: Its error is absolute, so it loses every digit near its roots
    link: docs/findings.md#real-functions-past-the-catalogs-limit-of-16-ulp
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: 1.0}
  - op: log_ndtr
    dtype: float32
    modes: [jit, eager, donate, sharded, const, vmap, layout]
    kind: mismatch
    symptom: wrong infinity
    where:
      x: [-3e20 to -4.6e18]
    case_share: 0.19
    element_share: 0.03
    reason: The square overflows before it is halved
    link: docs/findings.md#overflow-and-underflow-before-the-result-does
    witness:
      mode: donate
      dims: {shape: []}
      settings: {donate.first: x}
      inputs: {x: -2e+19}
  - op: log_ndtr
    dtype: float32
    modes: [jit, eager, donate, sharded, const, vmap, layout]
    kind: mismatch
    symptom: inaccurate
    where:
      x: [1.6 to 15]
    max_error: 260000
    case_share: 0.69
    element_share: 0.18
    reason: It takes the logarithm of a value that is rounded next to 1
    link: docs/findings.md#real-functions-past-the-catalogs-limit-of-16-ulp
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: 4.0}
  - op: log_ndtr
    dtype: float32
    modes: [grad+vmap, grad]
    kind: mismatch
    symptom: wrong NaN
    where:
      x: [-1.9e22 to -2.8e17]
    case_share: 0.19
    element_share: 0.0035
    reason: Far down the tail it is the exponential of a difference that cancels
    link: docs/findings.md#derivatives
    witness:
      mode: grad+vmap
      dims: {shape: [15, 3], vmap.size: 4}
      settings: {vmap.in_axes: [-1], grad.by: x, grad.direction: reverse}
      inputs: {x: {file: baseline.witnesses/c1a8169cfae24eab.npz}, tangent: {shape: [15, 3, 4], fill: 1.0}}
  - op: log_ndtr
    dtype: float32
    modes: [grad+vmap, grad]
    kind: mismatch
    symptom: inaccurate
    where:
      x: [-7.4e19 to -26]
    max_error: 80000000.0
    case_share: 0.47
    element_share: 0.35
    reason: Far down the tail it is the exponential of a difference that cancels
    link: docs/findings.md#derivatives
    witness:
      mode: grad
      dims: {shape: []}
      settings: {grad.by: x, grad.direction: forward}
      inputs: {x: -50.0, tangent: 1.0}
  - op: logit
    dtype: float32
    modes: [jit, eager, vmap, layout, const, donate, sharded]
    kind: mismatch
    symptom: inaccurate
    where:
      x: [-4.5e-44 to 7.4e-40]
    max_error: 920000
    case_share: 0.5
    element_share: 0.13
    reason: When it is folded in an array, every subnormal has the same logarithm
    link: docs/findings.md#subnormal-inputs
    witness:
      mode: const
      dims: {shape: [2]}
      settings: {const.inputs: [x]}
      inputs: {x: [1e-40, 0.0]}
  - op: logit
    dtype: float32
    modes: [jit, eager, vmap, layout, const, donate, sharded]
    kind: mismatch
    symptom: inaccurate
    where:
      x: [0.42 to 0.6]
    max_error: 510000
    case_share: 0.5
    element_share: 0.13
    reason: Near its root it takes the logarithm of a value that is rounded next to 1
    link: docs/findings.md#real-functions-past-the-catalogs-limit-of-16-ulp
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: 0.4999}
  - op: lstm_cell
    dtype: float32
    modes: [grad+vmap, grad]
    kind: mismatch
    symptom: inaccurate
    where:
      c.largest: [1 to inf]
    max_error: 30000
    case_share: 0.63
    element_share: 0.12
    reason: 'One of: It is taken as 1 - tanh(x)^2, which cancels; It is taken as y (1 - y), which cancels'
    link: docs/findings.md#derivatives
    witness:
      mode: grad+vmap
      dims: {b: 2, m: 2, n: 64, vmap.size: 2}
      settings: {vmap.in_axes: [-1, 0, 1, null], grad.by: h, grad.direction: forward}
      inputs: {x: {shape: [2, 2, 2], values: [0.0, 1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0]}, h: {file: baseline.witnesses/9f30eefa86c95922.npz}, c: {file: baseline.witnesses/fd37a5c25551f664.npz}, w: {file: baseline.witnesses/58b1d5c00cf03ecb.npz}, tangent: {file: baseline.witnesses/8f15c519e81141f7.npz}}
  - op: mod
    dtype: float32
    modes: [jit, vmap, layout, eager, const, donate, sharded]
    kind: mismatch
    symptom: sign of zero
    where:
      expected: [-7.1e-46 to 7.1e-46]
    case_share: 0.37
    element_share: 0.15
    reason: A zero remainder takes the dividend's sign
    link: docs/findings.md#wrong-results-for-ordinary-inputs
    witness:
      mode: jit
      dims: {s: []}
      inputs: {x: 0.0, y: -1.0}
  - op: modf
    dtype: float32
    modes: [jit, eager, const, vmap, layout, donate, sharded]
    kind: mismatch
    symptom: wrong NaN
    where:
      x: [-inf to -3.4e38, 3.4e38 to inf]
    case_share: 0.19
    element_share: 0.02
    reason: The fraction is a difference, which is NaN at infinity and never -0
    link: docs/findings.md#wrong-results-for-ordinary-inputs
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: inf}
  - op: modf
    dtype: float32
    modes: [jit, eager, const, vmap, layout, donate, sharded]
    kind: mismatch
    symptom: sign of zero
    where:
      x: [0]
    case_share: 0.43
    element_share: 0.074
    reason: The fraction is a difference, which is NaN at infinity and never -0
    link: docs/findings.md#wrong-results-for-ordinary-inputs
    witness:
      mode: donate
      dims: {shape: []}
      settings: {donate.first: x}
      inputs: {x: -0.0}
  - op: modf
    dtype: float32
    modes: [jit, eager, const, vmap, layout, donate, sharded]
    kind: mismatch
    symptom: sign of zero
    where:
      x: [-inf to -0.7]
    case_share: 0.43
    element_share: 0.074
    reason: The fraction is a difference, which is NaN at infinity and never -0
    link: docs/findings.md#wrong-results-for-ordinary-inputs
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: -1.0}
  - op: ndtr
    dtype: float32
    modes: [jit, const, vmap, sharded, eager, layout, donate]
    kind: mismatch
    symptom: inaccurate
    where:
      x: [-15 to -2.8]
    max_error: 68
    case_share: 0.48
    element_share: 0.045
    reason: The error grows with the square of x in the lower tail
    link: docs/findings.md#real-functions-past-the-catalogs-limit-of-16-ulp
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: -12.0}
  - op: pad
    dtype: float32
    modes: [grad]
    kind: error
    symptom: error
    message: 'TypeError: Error interpreting argument to reduce_sum as a JAX value. The problematic value is of typ'
    case_share: 0.34
    element_share: 1
    reason: The gradient by the padding value alone fails inside JAX
    link: docs/findings.md#crashes-hangs-and-exceptions
    witness:
      mode: grad
      dims: {s: [0]}
      attrs: {lo: [0], hi: [0], interior: [0]}
      settings: {grad.by: value, grad.direction: reverse}
      inputs: {x: [], value: 0.0, tangent: 1.0}
  - op: pmax
    dtype: float32
    modes: [const, vmap, jit, eager]
    kind: mismatch
    symptom: wrong NaN
    where:
      x.has_nan: [true]
      extremity: [3.4e38 to inf]
    case_share: 0.13
    element_share: 0.13
    reason: A NaN is dropped
    link: docs/findings.md#wrong-results-for-ordinary-inputs
    witness:
      mode: eager
      dims: {s: []}
      inputs: {x: [0.45075604, -0.25948125, -1.2286494, nan]}
  - op: pmin
    dtype: float32
    modes: [jit, const, eager, vmap]
    kind: mismatch
    symptom: wrong NaN
    where:
      x.has_nan: [true]
      extremity: [1.4e45 to inf]
    case_share: 0.13
    element_share: 0.063
    reason: A NaN is dropped
    link: docs/findings.md#wrong-results-for-ordinary-inputs
    witness:
      mode: jit
      dims: {s: []}
      inputs: {x: [0.0, nan, 0.0, 0.0]}
  - op: poch
    dtype: float32
    modes: [jit, eager, donate, sharded, const, vmap, layout]
    kind: mismatch
    symptom: wrong NaN
    case_share: 0.6
    element_share: 0.41
    reason: It divides two gammas, which may overflow or be at poles
    link: docs/findings.md#special-functions
    witness:
      mode: jit
      dims: {s: []}
      inputs: {x: -1.0, m: 1.0}
  - op: poch
    dtype: float32
    modes: [jit, eager, donate, sharded, const, vmap, layout]
    kind: mismatch
    symptom: wrong infinity
    where:
      extremity: [10 to inf]
      x: [-1.3e24 to 8.9e-9, 0.19 to 170, nan]
    case_share: 0.094
    element_share: 0.019
    reason: It divides two gammas, which may overflow or be at poles
    link: docs/findings.md#special-functions
    witness:
      mode: jit
      dims: {s: []}
      inputs: {x: 35.0, m: 1.0}
  - op: poch
    dtype: float32
    modes: [jit, eager, donate, sharded, const, vmap, layout]
    kind: mismatch
    symptom: inaccurate
    where:
      x: [-190 to 0.43, 19 to 110]
    max_error: 470000
    case_share: 0.063
    element_share: 0.0039
    reason: It divides two gammas, which may overflow or be at poles
    link: docs/findings.md#special-functions
    witness:
      mode: jit
      dims: {s: []}
      inputs: {x: 40.0, m: -5.0}
  - op: poch
    dtype: float32
    modes: [grad, grad+vmap]
    kind: mismatch
    symptom: wrong NaN
    case_share: 0.38
    element_share: 0.25
    reason: It divides two gammas, which may overflow or be at poles
    link: docs/findings.md#special-functions
    witness:
      mode: grad
      dims: {s: []}
      settings: {grad.by: m, grad.direction: reverse}
      inputs: {x: -1.0, m: 2.0, tangent: 1.0}
  - op: poch
    dtype: float32
    modes: [grad+vmap, grad]
    kind: mismatch
    symptom: wrong NaN
    where:
      by_element: [false]
    case_share: 0.38
    element_share: 0.25
    reason: It divides two gammas, which may overflow or be at poles
    link: docs/findings.md#special-functions
    witness:
      mode: grad
      dims: {s: []}
      settings: {grad.by: m, grad.direction: reverse}
      inputs: {x: -1.0, m: 2.0, tangent: 1.0}
  - op: poch
    dtype: float32
    modes: [grad, grad+vmap]
    kind: mismatch
    symptom: wrong infinity
    case_share: 0.0046
    element_share: 0.0094
    reason: It divides two gammas, which may overflow or be at poles
    link: docs/findings.md#special-functions
    witness:
      mode: grad
      dims: {s: []}
      settings: {grad.by: m, grad.direction: reverse}
      inputs: {x: -50.3, m: 20.0, tangent: 1.0}
  - op: poch
    dtype: float32
    modes: [grad, grad+vmap]
    kind: mismatch
    symptom: inaccurate
    max_error: 34000
    case_share: 0.021
    element_share: 0.0088
    reason: It divides two gammas, which may overflow or be at poles
    link: docs/findings.md#special-functions
    witness:
      mode: grad
      dims: {s: []}
      settings: {grad.by: m, grad.direction: reverse}
      inputs: {x: -19.2, m: -20.0, tangent: 1.0}
  - op: polygamma
    dtype: float32
    modes: [jit, layout, donate, eager, const, vmap, sharded]
    kind: mismatch
    symptom: wrong infinity
    where:
      x: [-21 to -5.6]
    case_share: 0.13
    element_share: 0.0049
    reason: For x below about -9 the terms near the pole are left out
    link: docs/findings.md#special-functions
    witness:
      mode: jit
      dims: {s: []}
      attrs: {n: 4}
      inputs: {x: -9.914075}
  - op: polygamma
    dtype: float32
    modes: [jit, layout, donate, eager, const, vmap, sharded]
    kind: mismatch
    symptom: inaccurate
    where:
      x: [-5.2e7 to -7.3, 3100 to 1.1e12]
    max_error: 3.8e+35
    case_share: 0.57
    element_share: 0.28
    reason: For x below about -9 the terms near the pole are left out
    link: docs/findings.md#special-functions
    witness:
      mode: jit
      dims: {s: []}
      attrs: {n: 1}
      inputs: {x: -8.5}
  - op: polygamma
    dtype: float32
    modes: [jit, layout, donate, eager, const, vmap, sharded]
    kind: mismatch
    symptom: inaccurate
    where:
      x: [1.1e15 to 8.6e37]
    max_error: 130000
    case_share: 0.57
    element_share: 0.28
    reason: For a large q, the power is flushed before it is multiplied by q
    link: docs/findings.md#overflow-and-underflow-before-the-result-does
    witness:
      mode: donate
      dims: {s: [8, 1]}
      attrs: {n: 1}
      settings: {donate.first: x}
      inputs: {x: {shape: [8, 1], values: [1.1754942e-38, 22.945751, 1.8446748e+19, 2147508200.0, -8365992.5, -2147484000.0, -1.0842024e-19, 4.712389]}}
  - op: polygamma
    dtype: float32
    modes: [grad, grad+vmap]
    kind: mismatch
    symptom: wrong infinity
    where:
      x: [-33000 to -0.59]
    case_share: 0.042
    element_share: 0.0043
    reason: For x below about -9 the terms near the pole are left out
    link: docs/findings.md#special-functions
    witness:
      mode: grad+vmap
      dims: {s: [], vmap.size: 1}
      attrs: {n: 1}
      settings: {vmap.in_axes: [0], grad.by: x, grad.direction: reverse}
      inputs: {x: [-9.956883], tangent: [1.0]}
  - op: polygamma
    dtype: float32
    modes: [grad, grad+vmap]
    kind: mismatch
    symptom: inaccurate
    where:
      x: [-33000 to -0.5]
    max_error: 2.8e+32
    case_share: 0.021
    element_share: 0.011
    reason: For x below about -9 the terms near the pole are left out
    link: docs/findings.md#special-functions
    witness:
      mode: grad+vmap
      dims: {s: [], vmap.size: 1}
      attrs: {n: 1}
      settings: {vmap.in_axes: [0], grad.by: x, grad.direction: reverse}
      inputs: {x: [-9.866385], tangent: [0.876853]}
  - op: pow
    dtype: float32
    modes: [jit, eager, donate, const, vmap, layout, sharded]
    kind: mismatch
    symptom: inaccurate
    where:
      x: [4.94066e-324 to 3.1e-36]
      extremity: [3.3e35 to inf]
      y: [-2.4 to -3.1e-30, 2.5e-10 to 1.3]
    max_error: 300000000000000.0
    case_share: 0.19
    element_share: 0.063
    reason: A subnormal base gives an unrelated number
    link: docs/findings.md#subnormal-inputs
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
      y: [-2.9e-45 to 2.9e-45, nan]
      extremity: [3.5e44 to inf]
      x: [-7.4e-40 to 1.9e-5, nan]
      grad.by: [x]
    case_share: 0.057
    element_share: 0.073
    reason: That of x^0 is NaN at 0
    link: docs/findings.md#derivatives
    witness:
      mode: grad+vmap
      dims: {s: [], vmap.size: 1}
      settings: {vmap.in_axes: [0, 0], grad.by: x, grad.direction: reverse}
      inputs: {x: [0.0], y: [0.0], tangent: [1.0]}
  - op: pow
    dtype: float32
    modes: [grad, grad+vmap]
    kind: mismatch
    symptom: wrong NaN
    where:
      by_element: [false]
    case_share: 0.057
    element_share: 0.073
    reason: That of x^0 is NaN at 0
    link: docs/findings.md#derivatives
    witness:
      mode: grad+vmap
      dims: {s: [], vmap.size: 1}
      settings: {vmap.in_axes: [0, 0], grad.by: x, grad.direction: reverse}
      inputs: {x: [0.0], y: [0.0], tangent: [1.0]}
  - op: pow_by_constant
    dtype: float32
    modes: [const, jit, eager, vmap, layout, donate, sharded]
    kind: mismatch
    symptom: inaccurate
    where:
      x: [4.94066e-324 to 4.8e-38]
    max_error: 8400000000.0
    case_share: 0.12
    element_share: 0.046
    reason: A subnormal base gives an unrelated number
    link: docs/findings.md#subnormal-inputs
    witness:
      mode: eager
      dims: {shape: []}
      attrs: {y: 0.5}
      inputs: {x: 1e-38}
  - op: pow_by_constant
    dtype: float32
    modes: [grad, grad+vmap]
    kind: mismatch
    symptom: wrong NaN
    where:
      x: [-4.8e-38 to 4.8e-38]
    case_share: 0.055
    element_share: 0.064
    reason: That of x^0 is NaN at 0
    link: docs/findings.md#derivatives
    witness:
      mode: grad
      dims: {shape: []}
      attrs: {y: 0.0}
      settings: {grad.by: x, grad.direction: forward}
      inputs: {x: 0.0, tangent: 1.0}
  - op: pow_integer_exponent
    dtype: float32
    modes: [jit, eager, const, vmap, layout, donate, sharded]
    kind: mismatch
    symptom: wrong infinity
    where:
      y: [-3.1e9 to -1.1e7, 1.1e7 to inf, nan]
      extremity: [1.1e7 to inf]
      x: [-inf to 1.2e-38, nan]
    case_share: 0.39
    element_share: 0.38
    reason: The exponent is rounded to the base's dtype, which loses its parity
    link: docs/findings.md#wrong-results-for-ordinary-inputs
    witness:
      mode: jit
      dims: {s: []}
      inputs: {x: -0.1, y: -430379223}
  - op: pow_integer_exponent
    dtype: float32
    modes: [jit, eager, const, vmap, layout, donate, sharded]
    kind: mismatch
    symptom: inaccurate
    where:
      x: [-1.6 to -0.64, 0.25 to 3.7]
    max_error: 8300000.0
    case_share: 0.14
    element_share: 0.032
    reason: The exponent is rounded to the base's dtype, which loses its parity
    link: docs/findings.md#wrong-results-for-ordinary-inputs
    witness:
      mode: eager
      dims: {s: [0]}
      inputs: {x: [-1.0], y: [268435455]}
  - op: random_normal
    dtype: float32
    modes: [jit, vmap, sharded, eager, const]
    kind: mismatch
    symptom: inaccurate
    max_error: 23
    case_share: 1
    element_share: 0.00059
    reason: 'It loses digits near 1: in float64, six of them'
    link: docs/findings.md#real-functions-past-the-catalogs-limit-of-16-ulp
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
    case_share: 1
    element_share: 1
    reason: A derivative fails inside JAX if one operand is an integer
    link: docs/findings.md#crashes-hangs-and-exceptions
    witness:
      mode: grad
      dims: {s: [0]}
      attrs: {over: [true]}
      settings: {grad.by: x, grad.direction: reverse}
      inputs: {x: [], y: [], tangent: []}
  - op: reduce_window_sum
    dtype: float32
    modes: [jit, sharded]
    kind: crash
    symptom: crash
    case_share: 0.25
    element_share: 0.25
    reason: With windows and strides of 1, the simplifier ignores negative padding and aborts
    link: docs/findings.md#crashes-hangs-and-exceptions
    witness:
      mode: jit
      dims: {s: [257, 129]}
      attrs: {widest: 1, window: [1, 1], stride: [1, 1], padding: null, lo: [0, 0], hi: [-2, -2], dilated: false, spread: [1, 1], dilation: [1, 1]}
      inputs: {x: {file: baseline.witnesses/06fd4e495c163848.npz}}
  - op: reduce_window_variadic
    dtype: float32
    modes: [grad+vmap, grad]
    kind: error
    symptom: error
    message: 'ValueError: Operands must have the same tree structure as init_values: PyTreeDef'
    case_share: 1
    element_share: 1
    reason: A derivative fails inside JAX if one operand is an integer
    link: docs/findings.md#crashes-hangs-and-exceptions
    witness:
      mode: grad
      dims: {s: [0]}
      attrs: {widest: 5, window: [1], stride: [1], padding: VALID, lo: [0], hi: [0], dilated: false, spread: [1], dilation: [1]}
      settings: {grad.by: x, grad.direction: forward}
      inputs: {x: [], y: [], tangent: []}
  - op: rel_entr
    dtype: float32
    modes: [jit, vmap, donate, sharded, eager, const, layout]
    kind: mismatch
    symptom: wrong NaN
    where:
      extremity: [5.1e33 to inf]
    case_share: 0.4
    element_share: 0.25
    reason: 'One of: It subtracts p log q from p log p, which cancel or overflow; A NaN input gives infinity'
    link: docs/findings.md#special-functions
    witness:
      mode: jit
      dims: {s: []}
      inputs: {p: inf, q: 1.0}
  - op: rel_entr
    dtype: float32
    modes: [jit, vmap, donate, sharded, eager, const, layout]
    kind: mismatch
    symptom: wrong infinity
    where:
      p: [5.1e33 to inf, nan]
      extremity: [5.1e33 to inf]
      q: [0.017 to inf, nan]
    case_share: 0.13
    element_share: 0.026
    reason: 'One of: It subtracts p log q from p log p, which cancel or overflow; A NaN input gives infinity'
    link: docs/findings.md#special-functions
    witness:
      mode: jit
      dims: {s: [2]}
      inputs: {p: [5e+36], q: [5e+29, 0.0]}
  - op: rel_entr
    dtype: float32
    modes: [jit, vmap, donate, sharded, eager, const, layout]
    kind: mismatch
    symptom: sign of zero
    case_share: 0.0025
    element_share: 0.0059
    reason: It subtracts p log q from p log p, which cancel or overflow
    link: docs/findings.md#special-functions
    witness:
      mode: jit
      dims: {s: [16]}
      inputs: {p: [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 3.0875096e-34, 0.0], q: [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 3.0875096e-34, 0.0]}
  - op: selu
    dtype: float32
    modes: [grad+vmap, grad]
    kind: mismatch
    symptom: inaccurate
    where:
      x: [-50 to -7.3]
    max_error: 25000
    case_share: 0.44
    element_share: 0.056
    reason: It is taken as y + 1, which cancels
    link: docs/findings.md#derivatives
    witness:
      mode: grad+vmap
      dims: {shape: [32], vmap.size: 17}
      settings: {vmap.in_axes: [0], grad.by: x, grad.direction: reverse}
      inputs: {x: {file: baseline.witnesses/c5a1b989edcb72e1.npz}, tangent: {file: baseline.witnesses/9bbb6adea1b1a59a.npz}}
  - op: sigmoid
    dtype: float32
    modes: [grad, grad+vmap]
    kind: mismatch
    symptom: inaccurate
    where:
      x: [6.7 to 91]
    max_error: 11000
    case_share: 0.43
    element_share: 0.11
    reason: It is taken as y (1 - y), which cancels
    link: docs/findings.md#derivatives
    witness:
      mode: grad
      dims: {shape: []}
      settings: {grad.by: x, grad.direction: reverse}
      inputs: {x: 20.0, tangent: 1.0}
  - op: sinc
    dtype: float32
    modes: [grad+vmap, grad]
    kind: mismatch
    symptom: wrong infinity
    where:
      x: [-2.2e-19 to -2.9e-39, 2.9e-39 to 2.2e-19]
    case_share: 0.13
    element_share: 0.28
    reason: A branch that is not taken, or a step that overflows, makes it NaN or infinite
    link: docs/findings.md#derivatives
    witness:
      mode: grad
      dims: {shape: []}
      settings: {grad.by: x, grad.direction: forward}
      inputs: {x: 7.464936e-32, tangent: 1.0}
  - op: sinc
    dtype: float32
    modes: [grad+vmap, grad]
    kind: mismatch
    symptom: inaccurate
    where:
      x: [-3.1e-10 to -3.3e-21, 3.3e-21 to 2.8e-10]
    max_error: 1.9e+36
    case_share: 0.13
    element_share: 0.13
    reason: A branch that is not taken, or a step that overflows, makes it NaN or infinite
    link: docs/findings.md#derivatives
    witness:
      mode: grad
      dims: {shape: []}
      settings: {grad.by: x, grad.direction: forward}
      inputs: {x: 1e-11, tangent: 1.0}
  - op: sinh
    dtype: float32
    modes: [jit, layout, donate, eager, const, vmap, sharded]
    kind: mismatch
    symptom: inaccurate
    where:
      x: [-99 to -29, 29 to 99]
    max_error: 6.0
    case_share: 0.53
    element_share: 0.24
    reason: The error grows with x, to hundreds of ULP in float64
    link: docs/findings.md#real-functions-past-the-catalogs-limit-of-16-ulp
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: 83.0}
  - op: spacing
    dtype: float32
    modes: [jit, eager, const, vmap, layout, donate, sharded]
    kind: mismatch
    symptom: inaccurate
    where:
      x: [0]
    max_error: 8.0
    case_share: 0.22
    element_share: 0.082
    reason: At -0 it is negative
    link: docs/findings.md#subnormal-inputs
    witness:
      mode: eager
      dims: {shape: []}
      inputs: {x: -0.0}
  - op: spacing
    dtype: float32
    modes: [jit, eager, const, vmap, layout, donate, sharded]
    kind: mismatch
    symptom: inaccurate
    where:
      x: [-7.9e-31 to -7.3e-40, 7.3e-40 to 7.9e-31]
    max_error: 34000000.0
    case_share: 0.22
    element_share: 0.082
    reason: Every subnormal gap is given as the least one
    link: docs/findings.md#subnormal-inputs
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: 1e-32}
  - op: spence
    dtype: float32
    modes: [jit, vmap, layout, sharded, eager, const, donate]
    kind: mismatch
    symptom: wrong NaN
    where:
      x: [2.1e37 to inf]
    case_share: 0.43
    element_share: 0.096
    reason: The reciprocal of a huge x is flushed
    link: docs/findings.md#overflow-and-underflow-before-the-result-does
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: 1e+38}
  - op: spence
    dtype: float32
    modes: [grad+vmap, grad]
    kind: mismatch
    symptom: wrong NaN
    where:
      x: [0.91 to 2.6]
    case_share: 0.75
    element_share: 0.11
    reason: A branch that is not taken, or a step that overflows, makes it NaN or infinite
    link: docs/findings.md#derivatives
    witness:
      mode: grad+vmap
      dims: {shape: [], vmap.size: 1}
      settings: {vmap.in_axes: [0], grad.by: x, grad.direction: reverse}
      inputs: {x: [1.1227905], tangent: [-0.7272246]}
  - op: spence
    dtype: float32
    modes: [grad+vmap, grad]
    kind: mismatch
    symptom: wrong NaN
    where:
      x: [8.3e34 to inf]
    case_share: 0.75
    element_share: 0.11
    reason: A branch that is not taken, or a step that overflows, makes it NaN or infinite
    link: docs/findings.md#derivatives
    witness:
      mode: grad+vmap
      dims: {shape: [], vmap.size: 1}
      settings: {vmap.in_axes: [0], grad.by: x, grad.direction: reverse}
      inputs: {x: [5.0035925e+36], tangent: [1.0]}
  - op: spence
    dtype: float32
    modes: [grad+vmap, grad]
    kind: mismatch
    symptom: inaccurate
    where:
      x: [4.7e-38 to 0.00021]
    max_error: 12000
    case_share: 0.5
    element_share: 0.36
    reason: A branch that is not taken, or a step that overflows, makes it NaN or infinite
    link: docs/findings.md#derivatives
    witness:
      mode: grad+vmap
      dims: {shape: [], vmap.size: 1}
      settings: {vmap.in_axes: [0], grad.by: x, grad.direction: reverse}
      inputs: {x: [2.1422474e-08], tangent: [-0.26918966]}
  - op: spence
    dtype: float32
    modes: [grad+vmap, grad]
    kind: mismatch
    symptom: inaccurate
    where:
      x: [0.64 to 1.7]
    max_error: 110000
    case_share: 0.5
    element_share: 0.36
    reason: A branch that is not taken, or a step that overflows, makes it NaN or infinite
    link: docs/findings.md#derivatives
    witness:
      mode: grad+vmap
      dims: {shape: [], vmap.size: 1}
      settings: {vmap.in_axes: [0], grad.by: x, grad.direction: reverse}
      inputs: {x: [1.0], tangent: [0.57961655]}
  - op: spence
    dtype: float32
    modes: [grad+vmap, grad]
    kind: mismatch
    symptom: inaccurate
    where:
      x: [1.1e18 to 8.6e37]
    max_error: 150000
    case_share: 0.5
    element_share: 0.36
    reason: A branch that is not taken, or a step that overflows, makes it NaN or infinite
    link: docs/findings.md#derivatives
    witness:
      mode: grad+vmap
      dims: {shape: [2, 7], vmap.size: 5}
      settings: {vmap.in_axes: [1], grad.by: x, grad.direction: reverse}
      inputs: {x: {file: baseline.witnesses/c1ed1193b89d8edb.npz}, tangent: {shape: [2, 7, 5], fill: 1.0}}
  - op: sph_harm_y
    dtype: float32
    modes: [vmap, sharded, jit, eager, const]
    kind: mismatch
    symptom: inaccurate
    max_error: 340000
    case_share: 0.57
    element_share: 0.4
    reason: The sine of the polar angle comes from its cosine, and is lost near the poles
    link: docs/findings.md#special-functions
    witness:
      mode: jit
      dims: {k: 1}
      attrs: {n: 1, m: 1}
      inputs: {polar: [0.001], azimuth: [0.0]}
  - op: tanh
    dtype: float32
    modes: [grad+vmap, grad]
    kind: mismatch
    symptom: inaccurate
    where:
      x: [-46 to -3.3, 3.3 to 46]
    max_error: 17000
    case_share: 0.57
    element_share: 0.23
    reason: It is taken as 1 - tanh(x)^2, which cancels
    link: docs/findings.md#derivatives
    witness:
      mode: grad
      dims: {shape: []}
      settings: {grad.by: x, grad.direction: forward}
      inputs: {x: 8.0, tangent: 1.0}
  - op: zeta
    dtype: float32
    modes: [jit, eager, const, layout, sharded, vmap, donate]
    kind: mismatch
    symptom: wrong NaN
    where:
      extremity: [510 to inf]
    case_share: 0.63
    element_share: 0.42
    reason: 'One of: At the pole q = 0 it is NaN, unless x is even; For a large x, an overflow meets an underflow'
    link: docs/findings.md#special-functions
    witness:
      mode: jit
      dims: {s: []}
      inputs: {x: 5.0, q: 0.0}
  - op: zeta
    dtype: float32
    modes: [jit, eager, const, layout, sharded, vmap, donate]
    kind: mismatch
    symptom: inaccurate
    where:
      q: [0.59 to inf]
    max_error: 4600
    case_share: 0.44
    element_share: 0.012
    reason: For a large q, the power is flushed before it is multiplied by q
    link: docs/findings.md#overflow-and-underflow-before-the-result-does
    witness:
      mode: jit
      dims: {s: []}
      inputs: {x: 2.0, q: 1e+19}
  - op: zeta
    dtype: float32
    modes: [grad, grad+vmap]
    kind: mismatch
    symptom: wrong NaN
    where:
      x: [24 to inf, nan]
    case_share: 0.32
    element_share: 0.32
    reason: For a large x, an overflow meets an underflow
    link: docs/findings.md#overflow-and-underflow-before-the-result-does
    witness:
      mode: grad
      dims: {s: []}
      settings: {grad.by: q, grad.direction: forward}
      inputs: {x: 5000.0, q: 1.0, tangent: 1.0}
  - op: conv_padded
    dtype: float32
    modes: [jit, eager, const, vmap, layout, sharded]
    kind: mismatch
    symptom: wrong NaN
    case_share: 0.029
    element_share: 0.022
    reason: With 8 channels, cropping one edge and padding the other reads data where zeros belong
    link: docs/findings.md#linear-algebra-convolutions-and-layers
    witness:
      mode: layout
      dims: {n: 3, ci: 8, co: 1, s: [6, 4], k: [1, 3]}
      attrs: {stride: [1, 2], lanes: 1, lo: [-3, 0], hi: [3, -1]}
      settings: {layout.inputs: [w], layout.order: reversed, layout.outputs: false}
      inputs: {x: {file: baseline.witnesses/119ef008aa07f721.npz}, w: {shape: [1, 3, 8, 1], values: [0.6335997, -0.6684837, -0.626817, -0.548692, -0.9966087, 0.482558, 0.638808, 0.6492247, -0.069525324, 0.5971413, 0.35234967, 0.545058, -0.12160866, -0.7726503, -0.9445253, 0.513808, 0.36797467, -0.8091087, -0.5070253, -0.408067, -0.829942, 0.9408913, 0.6752663, 0.8783913]}}
  - op: conv_padded
    dtype: float32
    modes: [jit, eager, const, vmap, layout, sharded]
    kind: mismatch
    symptom: wrong infinity
    case_share: 0.086
    element_share: 0.075
    reason: With 8 channels, cropping one edge and padding the other reads data where zeros belong
    link: docs/findings.md#linear-algebra-convolutions-and-layers
    witness:
      mode: eager
      dims: {n: 3, ci: 8, co: 8, s: [3, 2], k: [1, 2]}
      attrs: {stride: [2, 1], lanes: 1, lo: [0, -1], hi: [0, 1]}
      inputs: {x: {file: baseline.witnesses/77e950dbbe6f0f19.npz}, w: {file: baseline.witnesses/726d395d7e2fb294.npz}}
  - op: conv_padded
    dtype: float32
    modes: [jit, eager, const, vmap, layout, sharded]
    kind: mismatch
    symptom: inaccurate
    max_error: 1.6e+90
    case_share: 0.2
    element_share: 0.81
    reason: With 8 channels, cropping one edge and padding the other reads data where zeros belong
    link: docs/findings.md#linear-algebra-convolutions-and-layers
    witness:
      mode: eager
      dims: {n: 3, ci: 8, co: 8, s: [3, 2], k: [1, 2]}
      attrs: {stride: [2, 1], lanes: 1, lo: [0, -1], hi: [0, 1]}
      inputs: {x: {file: baseline.witnesses/77e950dbbe6f0f19.npz}, w: {file: baseline.witnesses/726d395d7e2fb294.npz}}
  - op: conv_padded
    dtype: float32
    modes: [grad, grad+vmap]
    kind: mismatch
    symptom: wrong infinity
    case_share: 0.007
    element_share: 0.0014
    reason: With 8 channels, cropping one edge and padding the other reads data where zeros belong
    link: docs/findings.md#linear-algebra-convolutions-and-layers
    witness:
      mode: grad
      dims: {n: 2, ci: 1, co: 2, s: [2, 2], k: [1, 1]}
      attrs: {stride: [1, 1], lanes: 8, lo: [-1, -1], hi: [0, 1]}
      settings: {grad.by: w, grad.direction: forward}
      inputs: {x: {file: baseline.witnesses/5bcf795c9f1d8890.npz}, w: {shape: [1, 1, 8, 2], values: [-6099.272, -6208.578, -6194.1836, -6144.1387, -6024.331, -6238.0874, -6249.1743, -6128.302, -6139.0615, -6118.291, -6216.789, -6148.994, -6092.7656, -6178.4243, -6123.883, -6163.2783]}, tangent: {shape: [1, 1, 8, 2], values: [1.0, 0.48664746, 0.62668234, 0.30267, 1.0, 1.0, 0.2691186, -0.25416183, 0.91777277, 1.0, -0.85623074, 0.39141035, -0.34283677, 1.0, 0.56890714, 1.0]}}
  - op: conv_padded
    dtype: float32
    modes: [grad, grad+vmap]
    kind: mismatch
    symptom: inaccurate
    max_error: 3.1e+90
    case_share: 0.12
    element_share: 0.063
    reason: With 8 channels, cropping one edge and padding the other reads data where zeros belong
    link: docs/findings.md#linear-algebra-convolutions-and-layers
    witness:
      mode: grad
      dims: {n: 2, ci: 1, co: 2, s: [2, 2], k: [1, 1]}
      attrs: {stride: [1, 1], lanes: 8, lo: [-1, -1], hi: [0, 1]}
      settings: {grad.by: w, grad.direction: forward}
      inputs: {x: {file: baseline.witnesses/5bcf795c9f1d8890.npz}, w: {shape: [1, 1, 8, 2], values: [-6099.272, -6208.578, -6194.1836, -6144.1387, -6024.331, -6238.0874, -6249.1743, -6128.302, -6139.0615, -6118.291, -6216.789, -6148.994, -6092.7656, -6178.4243, -6123.883, -6163.2783]}, tangent: {shape: [1, 1, 8, 2], values: [1.0, 0.48664746, 0.62668234, 0.30267, 1.0, 1.0, 0.2691186, -0.25416183, 0.91777277, 1.0, -0.85623074, 0.39141035, -0.34283677, 1.0, 0.56890714, 1.0]}}
  - op: asinh
    dtype: float32
    modes: [grad, grad+vmap]
    kind: mismatch
    symptom: inaccurate
    where:
      x: [-1.4e36 to -4.6e18, 4.6e18 to 1.4e36]
    max_error: 150000
    case_share: 0.2
    element_share: 0.084
    reason: A square or a product overflows or underflows before the derivative does
    link: docs/findings.md#derivatives
    witness:
      mode: grad
      dims: {shape: []}
      settings: {grad.by: x, grad.direction: reverse}
      inputs: {x: 2e+19, tangent: 1.0}
  - op: conv_general
    dtype: float32
    modes: [sharded]
    kind: crash
    symptom: crash
    case_share: 0.056
    element_share: 0.056
    reason: The partitioner aborts on some convolutions, windows and scatters
    link: docs/findings.md#crashes-hangs-and-exceptions
    witness:
      mode: sharded
      dims: {n: 1, ci: 1, co: 1, s: [2], k: [1]}
      attrs: {stride: [1], spread: [2], dilation: [1], lo: [-1], hi: [0]}
      settings: {sharded.parts: 2, sharded.axes: [0, 0, 0]}
      example: 0
      inputs: {x: {shape: [1, 1, 2], values: [0.0, 0.0]}, w: {shape: [1, 1, 1], values: [0.0]}}
  - op: cumprod
    dtype: float32
    modes: [grad, grad+vmap]
    kind: mismatch
    symptom: wrong NaN
    case_share: 0.032
    element_share: 0.0025
    reason: Partial products overflow, in an order that the product itself doesn't take
    link: docs/findings.md#derivatives
    witness:
      mode: grad
      dims: {s: [35]}
      attrs: {axis: 0, reverse: false}
      settings: {grad.by: x, grad.direction: forward}
      inputs: {x: [-20.0, -30.0, -10.0, -30.0, 10.0, -10.0, -1.0, -2.0, -30.0, -20.0, 20.0, -30.0, -30.0, -30.0, -20.0, 10.0, -10.0, 20.0, 20.0, 30.0, 30.0, -30.0, 20.0, 20.0, -10.0, 0.0, 30.0, -30.0, 10.0, 20.0, 1.0, -20.0, -20.0, 20.0, 0.0], tangent: [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]}
  - op: elu
    dtype: float32
    modes: [grad, grad+vmap]
    kind: mismatch
    symptom: inaccurate
    where:
      x: [-50 to -7.3]
    max_error: 25000
    case_share: 0.44
    element_share: 0.033
    reason: It is taken as y + 1, which cancels
    link: docs/findings.md#derivatives
    witness:
      mode: grad
      dims: {shape: []}
      attrs: {alpha: 1.0}
      settings: {grad.by: x, grad.direction: forward}
      inputs: {x: -20.0, tangent: 1.0}
  - op: xlog1py
    dtype: float32
    modes: [const]
    kind: mismatch
    symptom: wrong NaN
    case_share: 0.13
    element_share: 0.0052
    reason: When it is folded, a subnormal is zero in one step and not in the next
    link: docs/findings.md#subnormal-inputs
    witness:
      mode: const
      dims: {s: []}
      settings: {const.inputs: [x, y]}
      inputs: {x: 1e-38, y: -1.0}
  - op: xlog1py
    dtype: float32
    modes: [grad, grad+vmap]
    kind: mismatch
    symptom: wrong NaN
    where:
      x: [-2.9e-45 to 2.9e-45, nan]
      extremity: [1.4e45 to inf]
      y: [-inf to -0.35, nan]
    case_share: 0.072
    element_share: 0.033
    reason: A branch that is not taken, or a step that overflows, makes it NaN or infinite
    link: docs/findings.md#derivatives
    witness:
      mode: grad
      dims: {s: []}
      settings: {grad.by: y, grad.direction: forward}
      inputs: {x: 0.0, y: -2.0, tangent: 1.0}
  - op: reduce_min
    dtype: float32
    modes: [sharded, jit, eager, const, vmap, layout]
    kind: mismatch
    symptom: wrong NaN
    where:
      x.has_nan: [true]
      extremity: [1.4e45 to inf]
      x.smallest: [0 to 0.015]
    case_share: 0.088
    element_share: 0.13
    reason: From 4,096 elements up, a NaN is dropped
    link: docs/findings.md#wrong-results-for-ordinary-inputs
    witness:
      mode: sharded
      dims: {s: [2]}
      attrs: {over: [true]}
      settings: {sharded.parts: 2, sharded.axes: [-2, 0]}
      inputs: {x: [0.0, nan]}
  - op: ftrl
    dtype: float32
    modes: [layout, sharded, jit, eager, const]
    kind: mismatch
    symptom: wrong NaN
    case_share: 0.022
    element_share: 0.00039
    reason: x / (y / z) becomes x * z / y, which overflows
    link: docs/findings.md#wrong-results-for-ordinary-inputs
    witness:
      mode: layout
      dims: {shape: [2, 2]}
      attrs: {steps: 2, l1: 0.0, l2: 0.0, shrinkage: 0.0}
      settings: {layout.inputs: [g, a, w, z], layout.order: rotated, layout.outputs: false}
      inputs: {g: {shape: [2, 2], values: [0.0, 0.0, 0.0, 0.0]}, a: {shape: [2, 2], values: [1.0, 2.0, 1.0, 1.0]}, lr: 1.4, w: {shape: [2, 2], values: [0.0, 0.0, 0.0, 0.0]}, z: {shape: [2, 2], values: [0.0, 3e+38, 0.0, 0.0]}}
  - op: ftrl
    dtype: float32
    modes: [layout, sharded, jit, eager, const]
    kind: mismatch
    symptom: wrong infinity
    case_share: 0.063
    element_share: 8.4e-05
    reason: x / (y / z) becomes x * z / y, which overflows
    link: docs/findings.md#wrong-results-for-ordinary-inputs
    witness:
      mode: sharded
      dims: {shape: [2]}
      attrs: {steps: 1, l1: 0.0, l2: 0.0, shrinkage: 0.0}
      settings: {sharded.parts: 2, sharded.axes: [0, 1, -1, 1, 0, 0]}
      inputs: {g: [0.0, 1.0], a: [1.0, 1.0], lr: 2.0, w: [0.0, 0.0], z: [0.0, 2e+38]}
  - op: clamp
    dtype: float32
    modes: [grad, grad+vmap]
    kind: mismatch
    symptom: inaccurate
    max_error: 230000
    case_share: 0.41
    element_share: 0.54
    reason: With the bounds crossed, the result is the upper one but has no derivative by it
    link: docs/findings.md#derivatives
    witness:
      mode: grad
      dims: {s: []}
      settings: {grad.by: hi, grad.direction: reverse}
      inputs: {x: 0.0, lo: 1.0, hi: 0.0, tangent: 1.0}
  - op: clamp
    dtype: float32
    modes: [grad+vmap, grad]
    kind: mismatch
    symptom: inaccurate
    where:
      by_element: [false]
    max_error: 680000
    case_share: 0.41
    element_share: 0.54
    reason: With the bounds crossed, the result is the upper one but has no derivative by it
    link: docs/findings.md#derivatives
    witness:
      mode: grad
      dims: {s: [2]}
      settings: {grad.by: hi, grad.direction: reverse}
      inputs: {x: [0.0, 0.0], lo: [5615779300.0], hi: [0.0], tangent: [1.0]}
  - op: logaddexp
    dtype: float32
    modes: [grad, grad+vmap]
    kind: mismatch
    symptom: inaccurate
    max_error: 86000
    case_share: 0.027
    element_share: 0.063
    reason: The weights come from the rounded result, so they don't add up to 1
    link: docs/findings.md#derivatives
    witness:
      mode: grad
      dims: {s: []}
      settings: {grad.by: x, grad.direction: forward}
      inputs: {x: 5.9790116e+17, y: 5.9790116e+17, tangent: 1.0}
  - op: logaddexp
    dtype: float32
    modes: [grad, grad+vmap]
    kind: mismatch
    symptom: inaccurate
    where:
      by_element: [false]
    max_error: 35000
    case_share: 0.027
    element_share: 0.063
    reason: The weights come from the rounded result, so they don't add up to 1
    link: docs/findings.md#derivatives
    witness:
      mode: grad
      dims: {s: []}
      settings: {grad.by: x, grad.direction: forward}
      inputs: {x: 5.9790116e+17, y: 5.9790116e+17, tangent: 1.0}
  - op: xlogy
    dtype: float32
    modes: [const]
    kind: mismatch
    symptom: wrong NaN
    where:
      y: [-1.2e-41 to 3.2e-30, 3.3e35 to inf, nan]
      x: [-1.3e-29 to 5e-32, nan]
      extremity: [1.9e25 to inf]
    case_share: 0.13
    element_share: 0.013
    reason: When it is folded, a subnormal is zero in one step and not in the next
    link: docs/findings.md#subnormal-inputs
    witness:
      mode: const
      dims: {s: []}
      settings: {const.inputs: [x]}
      inputs: {x: 1e-38, y: 0.0}
  - op: xlogy
    dtype: float32
    modes: [const]
    kind: mismatch
    symptom: inaccurate
    max_error: 1100000.0
    case_share: 0.38
    element_share: 0.086
    reason: When it is folded in an array, every subnormal has the same logarithm
    link: docs/findings.md#subnormal-inputs
    witness:
      mode: const
      dims: {s: [2]}
      settings: {const.inputs: [x, y]}
      inputs: {x: [1.0, 0.0], y: [1e-45, 0.0]}
  - op: xlogy
    dtype: float32
    modes: [grad, grad+vmap]
    kind: mismatch
    symptom: wrong NaN
    where:
      x: [-2.9e-45 to 2.9e-45, nan]
      extremity: [3.5e44 to inf]
      y: [-inf to 2.9e-45, nan]
    case_share: 0.2
    element_share: 0.1
    reason: A branch that is not taken, or a step that overflows, makes it NaN or infinite
    link: docs/findings.md#derivatives
    witness:
      mode: grad
      dims: {s: []}
      settings: {grad.by: y, grad.direction: forward}
      inputs: {x: 0.0, y: -1.0, tangent: 1.0}
  - op: scatter_max
    dtype: float32
    modes: [sharded]
    kind: mismatch
    symptom: wrong NaN
    where:
      updates.has_nan: [true]
    case_share: 0.063
    element_share: 0.13
    reason: A NaN among updates that are split is dropped
    link: docs/findings.md#folded-constants-and-sharded-programs
    witness:
      mode: sharded
      dims: {pre: [], post: [], k: 1580, n: 1}
      attrs: {reach: 0, mode: drop}
      settings: {sharded.parts: 3, sharded.axes: [-2, 1, 1, -2]}
      inputs: {x: [1.8616237e+21], i: {shape: [1580], fill: -1}, updates: {file: baseline.witnesses/044740d914665c64.npz}}
  - op: scatter_max
    dtype: float32
    modes: [grad, grad+vmap]
    kind: mismatch
    symptom: wrong NaN
    case_share: 0.02
    element_share: 0.026
    reason: A clipped index gives NaN or infinity, and an update that loses leaves a rounding error
    link: docs/findings.md#derivatives
    witness:
      mode: grad
      dims: {pre: [], post: [], k: 1, n: 1}
      attrs: {reach: 3, mode: clip}
      settings: {grad.by: x, grad.direction: forward}
      inputs: {x: [0.0], i: [1], updates: [1.0], tangent: [1.0]}
  - op: scatter_max
    dtype: float32
    modes: [grad, grad+vmap]
    kind: mismatch
    symptom: wrong infinity
    case_share: 0.63
    element_share: 0.064
    reason: A clipped index gives NaN or infinity, and an update that loses leaves a rounding error
    link: docs/findings.md#derivatives
    witness:
      mode: grad+vmap
      dims: {pre: [], post: [], k: 1, n: 1, vmap.size: 1}
      attrs: {reach: 3, mode: clip}
      settings: {vmap.in_axes: [null, 0, null], grad.by: updates, grad.direction: reverse}
      inputs: {x: {shape: [1, 1], values: [-1.0]}, i: {shape: [1, 1], values: [1]}, updates: {shape: [1, 1], values: [0.0]}, tangent: {shape: [1, 1], values: [1.0]}}
  - op: scatter_max
    dtype: float32
    modes: [grad, grad+vmap]
    kind: mismatch
    symptom: inaccurate
    max_error: 8.6e+39
    case_share: 0.38
    element_share: 0.38
    reason: A clipped index gives NaN or infinity, and an update that loses leaves a rounding error
    link: docs/findings.md#derivatives
    witness:
      mode: grad+vmap
      dims: {pre: [], post: [], k: 31, n: 1, vmap.size: 2}
      attrs: {reach: 3, mode: drop}
      settings: {vmap.in_axes: [null, null, 0], grad.by: x, grad.direction: reverse}
      inputs: {x: {shape: [1, 1], values: [-3.4028235e+38]}, i: {shape: [31, 1], values: [-1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 2, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1]}, updates: {file: baseline.witnesses/f011fdeb58874bee.npz}, tangent: {shape: [1, 1], values: [1.0]}}
  - op: scatter_min
    dtype: float32
    modes: [grad, grad+vmap]
    kind: mismatch
    symptom: wrong NaN
    case_share: 0.0072
    element_share: 0.021
    reason: A clipped index gives NaN or infinity, and an update that loses leaves a rounding error
    link: docs/findings.md#derivatives
    witness:
      mode: grad
      dims: {pre: [], post: [], k: 1, n: 1}
      attrs: {reach: 3, mode: clip}
      settings: {grad.by: updates, grad.direction: forward}
      inputs: {x: [0.0], i: [1], updates: [1.0], tangent: [1.0]}
  - op: scatter_min
    dtype: float32
    modes: [grad, grad+vmap]
    kind: mismatch
    symptom: wrong infinity
    case_share: 0.0072
    element_share: 0.0089
    reason: A clipped index gives NaN or infinity, and an update that loses leaves a rounding error
    link: docs/findings.md#derivatives
    witness:
      mode: grad
      dims: {pre: [], post: [], k: 2, n: 1}
      attrs: {reach: 3, mode: clip}
      settings: {grad.by: updates, grad.direction: forward}
      inputs: {x: [0.0], i: [1, 0], updates: [-1.0, 0.0], tangent: [1.0, 1.0]}
  - op: scatter_min
    dtype: float32
    modes: [grad, grad+vmap]
    kind: mismatch
    symptom: inaccurate
    max_error: 2.4e+52
    case_share: 0.079
    element_share: 0.0077
    reason: A clipped index gives NaN or infinity, and an update that loses leaves a rounding error
    link: docs/findings.md#derivatives
    witness:
      mode: grad+vmap
      dims: {pre: [], post: [], k: 1, n: 1, vmap.size: 1}
      attrs: {reach: 3, mode: clip}
      settings: {vmap.in_axes: [1, -1, null], grad.by: x, grad.direction: reverse}
      inputs: {x: {shape: [1, 1], values: [0.0]}, i: {shape: [1, 1], values: [1]}, updates: {shape: [1, 1], values: [-1.0]}, tangent: {shape: [1, 1], values: [1.0]}}
  - op: max_pool_grad
    dtype: float32
    modes: [donate, sharded, jit, eager, const, vmap, layout]
    kind: mismatch
    symptom: inaccurate
    max_error: 4.5e+120
    case_share: 0.0085
    element_share: 0.29
    reason: A window that crosses two shards loses its gradient
    link: docs/findings.md#folded-constants-and-sharded-programs
    witness:
      mode: sharded
      dims: {s: [3], n: 1, c: 1}
      attrs: {window: [2], stride: [1], padding: SAME, pooled: [3]}
      settings: {sharded.parts: 2, sharded.axes: [0, 0, 0]}
      example: 0
      inputs: {x: {shape: [1, 3, 1], values: [0.0, 0.0, 0.0]}, dy: {shape: [1, 3, 1], values: [0.0, 1.0, 0.0]}}
  - op: ndtri
    dtype: float32
    modes: [const]
    kind: mismatch
    symptom: wrong NaN
    where:
      x: [-7.6e-37 to -4.94066e-324]
    case_share: 0.042
    element_share: 0.061
    reason: When it is folded, a subnormal is zero in one step and not in the next
    link: docs/findings.md#subnormal-inputs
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
      x: [4.94066e-324 to 7.6e-37]
    max_error: 3600000.0
    case_share: 0.042
    element_share: 0.069
    reason: When it is folded, a subnormal is zero in one step and not in the next
    link: docs/findings.md#subnormal-inputs
    witness:
      mode: const
      dims: {shape: []}
      settings: {const.inputs: [x]}
      inputs: {x: 1e-38}
  - op: loggamma
    dtype: float32
    modes: [const]
    kind: mismatch
    symptom: wrong infinity
    where:
      x: [-7.1e-46 to 1.4e-20]
    case_share: 0.25
    element_share: 0.047
    reason: When it is folded, a subnormal is zero in one step and not in the next
    link: docs/findings.md#subnormal-inputs
    witness:
      mode: const
      dims: {shape: []}
      settings: {const.inputs: [x]}
      inputs: {x: 1e-38}
  - op: loggamma
    dtype: float32
    modes: [jit, eager, const, vmap, layout, donate, sharded]
    kind: mismatch
    symptom: inaccurate
    where:
      x: [0.11 to 4.8]
    max_error: 8.3e+37
    case_share: 0.72
    element_share: 0.36
    reason: Its error is absolute, so it loses every digit near its roots
    link: docs/findings.md#real-functions-past-the-catalogs-limit-of-16-ulp
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: 1.0}
  - op: bessel_i1
    dtype: float32
    modes: [jit, eager, const, vmap, layout, donate, sharded]
    kind: mismatch
    symptom: wrong NaN
    where:
      x: [-inf to -3.4e38, 3.4e38 to inf]
    case_share: 0.17
    element_share: 0.023
    reason: The factor exp(x) overflows first, and an infinite x gives NaN
    link: docs/findings.md#overflow-and-underflow-before-the-result-does
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: -inf}
  - op: bessel_i1
    dtype: float32
    modes: [jit, eager, const, vmap, layout, donate, sharded]
    kind: mismatch
    symptom: wrong infinity
    where:
      x: [-110 to -76, 76 to 110]
    case_share: 0.5
    element_share: 0.029
    reason: The factor exp(x) overflows first, and an infinite x gives NaN
    link: docs/findings.md#overflow-and-underflow-before-the-result-does
    witness:
      mode: const
      dims: {shape: []}
      settings: {const.inputs: [x]}
      inputs: {x: 90.0}
  - op: bessel_i1
    dtype: float32
    modes: [const]
    kind: mismatch
    symptom: inaccurate
    where:
      x: [-6.8 to inf]
    max_error: 67
    case_share: 0.067
    element_share: 0.00014
    reason: When it is folded, it is a little over 16 ULP off
    link: docs/findings.md#real-functions-past-the-catalogs-limit-of-16-ulp
    witness:
      mode: const
      dims: {shape: []}
      settings: {const.inputs: [x]}
      inputs: {x: 7.999958}
  - op: bessel_i1
    dtype: float32
    modes: [grad, grad+vmap]
    kind: mismatch
    symptom: wrong NaN
    where:
      x: [-130 to -69, 76 to 120]
    case_share: 0.28
    element_share: 0.061
    reason: The factor exp(x) overflows first, and an infinite x gives NaN
    link: docs/findings.md#overflow-and-underflow-before-the-result-does
    witness:
      mode: grad+vmap
      dims: {shape: [], vmap.size: 1}
      settings: {vmap.in_axes: [0], grad.by: x, grad.direction: forward}
      inputs: {x: [90.0], tangent: [1.0]}
  - op: softplus_grad
    dtype: float32
    modes: [grad, grad+vmap]
    kind: mismatch
    symptom: inaccurate
    where:
      x: [4.7 to 64]
    max_error: 23000
    case_share: 0.28
    element_share: 0.049
    reason: It is taken as y (1 - y), which cancels
    link: docs/findings.md#derivatives
    witness:
      mode: grad
      dims: {shape: []}
      settings: {grad.by: x, grad.direction: reverse}
      inputs: {g: 1.0, x: 20.0, tangent: 1.0}
  - op: cumlogsumexp
    dtype: float32
    modes: [grad]
    kind: mismatch
    symptom: inaccurate
    where:
      x.has_negative: [false]
    max_error: 730
    case_share: 0.13
    element_share: 0.045
    reason: The weights come from the rounded result, so they don't add up to 1
    link: docs/findings.md#derivatives
    witness:
      mode: grad
      dims: {s: [1, 26]}
      attrs: {axis: 1, reverse: true}
      settings: {grad.by: x, grad.direction: forward}
      inputs: {x: {shape: [1, 26], values: [2706.1885, 2706.2722, 2706.3699, 2706.3333, 2706.3352, 2706.501, 2706.1548, 2706.293, 2706.291, 2705.957, 2706.3997, 2706.2783, 2705.9163, 2706.641, 2706.358, 2706.5037, 2706.1511, 2706.0398, 2706.2556, 2706.2192, 2706.7832, 2706.3042, 2705.968, 2706.8018, 2706.461, 2706.2773]}, tangent: {shape: [1, 26], values: [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]}}
  - op: divide
    dtype: float32
    modes: [jit, eager, const, vmap, layout, donate, sharded]
    kind: mismatch
    symptom: wrong NaN
    where:
      x: [-inf to -8.5e37, 8.5e37 to inf, nan]
      y: [-inf to -2e31, 5e30 to inf, nan]
      extremity: [8.7e40 to inf]
    case_share: 0.063
    element_share: 0.0032
    reason: Division by a broadcast value multiplies by its reciprocal, which may be flushed
    link: docs/findings.md#wrong-results-for-ordinary-inputs
    witness:
      mode: vmap
      dims: {s: [2, 64], vmap.size: 3}
      settings: {vmap.in_axes: [0, null]}
      inputs: {x: {shape: [2, 1, 3], values: [-1.0, -inf, 0.0, -1.0, 0.0, -0.0]}, y: {file: baseline.witnesses/50e84c2006cba03d.npz}}
  - op: divide
    dtype: float32
    modes: [jit, eager, const, vmap, layout, donate, sharded]
    kind: mismatch
    symptom: inaccurate
    where:
      y: [-inf to -3.3e35, 3.3e35 to inf]
      extremity: [3.3e35 to inf]
      x: [-inf to -0.074, 8.7e-7 to inf]
    max_error: 220000
    case_share: 0.13
    element_share: 0.011
    reason: Division by a broadcast value multiplies by its reciprocal, which may be flushed
    link: docs/findings.md#wrong-results-for-ordinary-inputs
    witness:
      mode: vmap
      dims: {s: [2, 48], vmap.size: 3}
      settings: {vmap.in_axes: [0, null]}
      inputs: {x: {shape: [2, 1, 3], values: [1.2576917e+19, -0.36023414, 1.3476242e+32, -2.6945548e+33, -3.0374704e+26, -2.657781]}, y: {shape: [1, 48, 1], values: [6000507.5, -1e-44, 0.0914061, 3.230139e-25, -1.128139e-05, -48617107000.0, -1.2835982e+21, 7.4919e-41, 1.85e-43, -2.4401757e-34, 36.72923, -5.205145e+23, -1.0515858e-18, 4.2183616e+27, -6.473177e-24, 1.2149393e-35, -740.5996, 1.040286e+25, 5.5939825e-07, -3.718e-42, 6.4226256e+19, -19544515000000.0, -0.0045327516, 3.011787e-38, -120640740.0, 7.9849137e-28, -297626.56, 2.7703773e+35, -3.1914147e+18, 1.3923401e-09, -6.0709953e-37, -6.903805e-11, -1.3751605e+34, -1.498718e-39, 1.9770647e-30, 977785060000.0, 1.5838723e+17, 5.247509e-20, -5.538887e+36, 0.0002265604, -3.9863416e-29, 2411806200.0, 1.1141545e+38, -8.431254e+28, 4.9194986e-33, -2.7950708e-08, 3.4481864e-12, 8.520465e-15]}}
  - op: reduce_max
    dtype: float32
    modes: [jit, eager, const, vmap, layout, sharded]
    kind: mismatch
    symptom: wrong NaN
    where:
      x.has_nan: [true]
      extremity: [1.4e45 to inf]
      x.smallest: [0 to 0.0028]
    case_share: 0.094
    element_share: 0.16
    reason: From 4,096 elements up, a NaN is dropped
    link: docs/findings.md#wrong-results-for-ordinary-inputs
    witness:
      mode: sharded
      dims: {s: [2]}
      attrs: {over: [true]}
      settings: {sharded.parts: 2, sharded.axes: [0, 0]}
      inputs: {x: [0.0, nan]}
  - op: reduce_window_max
    dtype: float32
    modes: [sharded]
    kind: crash
    symptom: crash
    case_share: 0.5
    element_share: 1
    reason: The partitioner aborts on some convolutions, windows and scatters
    link: docs/findings.md#crashes-hangs-and-exceptions
    witness:
      mode: sharded
      dims: {s: [255]}
      attrs: {widest: 5, window: [5], stride: [2], padding: null, lo: [-1], hi: [-1], dilated: true, spread: [2], dilation: [2], initial: null}
      settings: {sharded.parts: 3, sharded.axes: [0, 0]}
      inputs: {x: {file: baseline.witnesses/d30eb61cf88cf71a.npz}}
  - op: max_pool
    dtype: float32
    modes: [jit, eager, const, vmap, layout, sharded]
    kind: mismatch
    symptom: wrong NaN
    where:
      x.has_nan: [true]
    case_share: 0.042
    element_share: 0.012
    reason: From 4,096 elements up, a NaN is dropped
    link: docs/findings.md#wrong-results-for-ordinary-inputs
    witness:
      mode: jit
      dims: {s: [15], n: 9, c: 46}
      attrs: {window: [2], stride: [2], padding: SAME}
      inputs: {x: {file: baseline.witnesses/19d5804811657f2b.npz}}
  - op: det
    dtype: float32
    modes: [jit, eager, const, vmap, layout, sharded]
    kind: mismatch
    symptom: inaccurate
    max_error: 3200
    case_share: 0.13
    element_share: 0.094
    reason: A matrix of up to 3 by 3 is expanded into products, which cancel or overflow
    link: docs/findings.md#linear-algebra-convolutions-and-layers
    witness:
      mode: sharded
      dims: {batch: [1, 1], n: 3}
      settings: {sharded.parts: 3, sharded.axes: [-2, 1]}
      inputs: {a: {shape: [1, 1, 3, 3], values: [-149.59546, -149.67433, -149.40161, -149.72769, -149.52878, -149.9054, -149.50685, -149.71938, -149.61575]}}
  - op: eigh
    dtype: float32
    modes: [jit, eager, const, vmap, layout, donate, sharded]
    kind: mismatch
    symptom: wrong NaN
    case_share: 0.063
    element_share: 0.021
    reason: It gives NaN for some finite matrices whose entries are far apart
    link: docs/findings.md#linear-algebra-convolutions-and-layers
    witness:
      mode: jit
      dims: {batch: [3], n: 16}
      attrs: {triangle: L}
      inputs: {a: {file: baseline.witnesses/177d8686a8ff1a54.npz}}
  - op: resize_nearest
    dtype: float32
    modes: [jit, eager, const, vmap, layout, sharded, donate]
    kind: mismatch
    symptom: inaccurate
    max_error: 1.1e+73
    case_share: 0.32
    element_share: 0.012
    reason: The two sizes are folded into one rounded factor, so a sample on the border of two pixels may take the earlier one
    link: docs/findings.md#linear-algebra-convolutions-and-layers
    witness:
      mode: sharded
      dims: {s: [50]}
      attrs: {shape: [83]}
      settings: {sharded.parts: 2, sharded.axes: [1, -2]}
      inputs: {x: {file: baseline.witnesses/54e1fa74d2400858.npz}}
  - op: logaddexp2
    dtype: float32
    modes: [grad, grad+vmap]
    kind: mismatch
    symptom: inaccurate
    max_error: 180
    case_share: 0.0052
    element_share: 2.1e-05
    reason: The weights come from the rounded result, so they don't add up to 1
    link: docs/findings.md#derivatives
    witness:
      mode: grad
      dims: {s: []}
      settings: {grad.by: y, grad.direction: reverse}
      inputs: {x: 3025.0, y: 3038.5718, tangent: 1.0}
  - op: tanh
    dtype: float32
    modes: [hessian]
    kind: mismatch
    symptom: inaccurate
    where:
      x: [-44 to -3.3, 3.3 to 44]
    max_error: 190000
    case_share: 0.063
    element_share: 0.013
    reason: It is taken from 1 - tanh(x)^2, which cancels
    link: docs/findings.md#derivatives
    witness:
      mode: hessian
      dims: {shape: []}
      settings: {grad.by: x, grad.direction: reverse, hessian.by: x, hessian.direction: forward}
      example: 1
      inputs: {x: 10.0, tangent: 1.0, second_tangent: 1.0}
  - op: expm1
    dtype: float32
    modes: [sharded]
    kind: mismatch
    symptom: sign of zero
    where:
      x: [0]
    case_share: 0.016
    element_share: 0.0055
    reason: An axis that is split into more parts than it has elements loses -0
    link: docs/findings.md#folded-constants-and-sharded-programs
    witness:
      mode: sharded
      dims: {shape: [2]}
      settings: {sharded.parts: 4, sharded.axes: [1, -2]}
      inputs: {x: [0.0, -0.0]}
  - op: expm1
    dtype: float32
    modes: [hessian]
    kind: mismatch
    symptom: inaccurate
    where:
      x: [-91 to -7.3]
    max_error: 21000
    case_share: 0.19
    element_share: 0.096
    reason: It is taken from y + 1, which cancels
    link: docs/findings.md#derivatives
    witness:
      mode: hessian
      dims: {shape: []}
      settings: {grad.by: x, grad.direction: reverse, hessian.by: x, hessian.direction: reverse}
      inputs: {x: -20.0, tangent: 1.0, second_tangent: 1.0}
  - op: softplus
    dtype: float32
    modes: [hessian]
    kind: mismatch
    symptom: inaccurate
    where:
      x: [5.6 to 91]
    max_error: 14000
    case_share: 0.24
    element_share: 0.092
    reason: It is taken as y (1 - y), which cancels
    link: docs/findings.md#second-derivatives
    witness:
      mode: hessian
      dims: {shape: []}
      settings: {grad.by: x, grad.direction: reverse, hessian.by: x, hessian.direction: forward}
      inputs: {x: 10.0, tangent: 1.0, second_tangent: 1.0}
  - op: digamma
    dtype: float32
    modes: [grad]
    kind: mismatch
    symptom: inaccurate
    where:
      x: [-1.5e7 to -4.5e6]
    max_error: 16
    case_share: 0.063
    element_share: 0.00052
    reason: It is polygamma, which is wrong below about -9
    link: docs/findings.md#derivatives
    witness:
      mode: grad
      dims: {shape: []}
      settings: {grad.by: x, grad.direction: reverse}
      inputs: {x: -7832841.5, tangent: 1.0}
  - op: cumlogsumexp
    dtype: float32
    modes: [grad]
    kind: mismatch
    symptom: inaccurate
    max_error: 81000000000.0
    case_share: 0.063
    element_share: 0.0061
    reason: The weights come from the rounded result, so they don't add up to 1
    link: docs/findings.md#derivatives
    witness:
      mode: grad
      dims: {s: [3]}
      attrs: {axis: 0, reverse: false}
      settings: {grad.by: x, grad.direction: reverse}
      inputs: {x: [3e+38, 3e+38, 3e+38], tangent: [1.0, 1.0, 1.0]}
  - op: cauchy_isf
    dtype: float32
    modes: [jit]
    kind: mismatch
    symptom: wrong infinity
    where:
      q: [-inf to 2.9e-45, 0.7 to inf, nan]
    case_share: 0.24
    element_share: 0.25
    reason: It subtracts 1/2 from the probability, which loses a small one and misses the poles
    link: docs/findings.md#distributions
    witness:
      mode: jit
      dims: {s: []}
      inputs: {q: 0.0, loc: 0.0, scale: 1.0}
  - op: cauchy_isf
    dtype: float32
    modes: [jit]
    kind: mismatch
    symptom: inaccurate
    where:
      q: [1.1e-38 to 0.0051]
      extremity: [69 to inf]
    max_error: 250000
    case_share: 0.26
    element_share: 0.43
    reason: It subtracts 1/2 from the probability, which loses a small one and misses the poles
    link: docs/findings.md#distributions
    witness:
      mode: jit
      dims: {s: []}
      inputs: {q: 2e-05, loc: 0.0, scale: 1.0}
  - op: cauchy_isf
    dtype: float32
    modes: [grad]
    kind: mismatch
    symptom: inaccurate
    where:
      q: [1.9e-31 to 0.28]
    max_error: 360000
    case_share: 0.23
    element_share: 0.46
    reason: It subtracts 1/2 from the probability, which loses a small one and misses the poles
    link: docs/findings.md#distributions
    witness:
      mode: grad
      dims: {s: []}
      settings: {grad.by: scale, grad.direction: reverse}
      inputs: {q: 2e-05, loc: 0.0, scale: 1.0, tangent: 1.0}
  - op: cauchy_isf
    dtype: float32
    modes: [grad]
    kind: mismatch
    symptom: inaccurate
    where:
      by_element: [false]
    max_error: 4200000.0
    case_share: 0.23
    element_share: 0.46
    reason: It subtracts 1/2 from the probability, which loses a small one and misses the poles
    link: docs/findings.md#distributions
    witness:
      mode: grad
      dims: {s: []}
      settings: {grad.by: scale, grad.direction: reverse}
      inputs: {q: 2e-05, loc: 0.0, scale: 1.0, tangent: 1.0}
  - op: cauchy_ppf
    dtype: float32
    modes: [jit]
    kind: mismatch
    symptom: wrong infinity
    where:
      q: [-inf to 2.9e-45, 0.7 to inf, nan]
    case_share: 0.27
    element_share: 0.32
    reason: It subtracts 1/2 from the probability, which loses a small one and misses the poles
    link: docs/findings.md#distributions
    witness:
      mode: jit
      dims: {s: []}
      inputs: {q: 0.0, loc: 0.0, scale: 1.0}
  - op: cauchy_ppf
    dtype: float32
    modes: [jit]
    kind: mismatch
    symptom: inaccurate
    where:
      q: [1.1e-38 to 0.0056]
      extremity: [430 to inf]
    max_error: 210000
    case_share: 0.28
    element_share: 0.36
    reason: It subtracts 1/2 from the probability, which loses a small one and misses the poles
    link: docs/findings.md#distributions
    witness:
      mode: jit
      dims: {s: []}
      inputs: {q: 2e-05, loc: 0.0, scale: 1.0}
  - op: cauchy_ppf
    dtype: float32
    modes: [grad]
    kind: mismatch
    symptom: inaccurate
    where:
      q: [1.8e-37 to 0.0033]
      extremity: [460 to inf]
    max_error: 560000
    case_share: 0.21
    element_share: 0.2
    reason: It subtracts 1/2 from the probability, which loses a small one and misses the poles
    link: docs/findings.md#distributions
    witness:
      mode: grad
      dims: {s: []}
      settings: {grad.by: q, grad.direction: forward}
      inputs: {q: 2e-05, loc: 0.0, scale: 1.0, tangent: 1.0}
  - op: cauchy_logsf
    dtype: float32
    modes: [jit]
    kind: mismatch
    symptom: wrong infinity
    where:
      x: [3.4e38 to inf, nan]
      extremity: [2.2e43 to inf]
    case_share: 0.069
    element_share: 0.032
    reason: It adds 1/2 to an arctangent, so the tail is lost
    link: docs/findings.md#distributions
    witness:
      mode: jit
      dims: {s: []}
      inputs: {x: inf, loc: 0.0, scale: 1.0}
  - op: cauchy_logsf
    dtype: float32
    modes: [jit]
    kind: mismatch
    symptom: inaccurate
    where:
      expected: [-inf to -5.1, -0.0079 to -1.1e-38]
    max_error: 620000
    case_share: 0.51
    element_share: 0.38
    reason: It adds 1/2 to an arctangent, so the tail is lost
    link: docs/findings.md#distributions
    witness:
      mode: jit
      dims: {s: []}
      inputs: {x: 50.0, loc: 0.0, scale: 0.001}
  - op: cauchy_logsf
    dtype: float32
    modes: [grad]
    kind: mismatch
    symptom: inaccurate
    max_error: 580000
    case_share: 0.13
    element_share: 0.13
    reason: It adds 1/2 to an arctangent, so the tail is lost
    link: docs/findings.md#distributions
    witness:
      mode: grad
      dims: {s: []}
      settings: {grad.by: loc, grad.direction: reverse}
      inputs: {x: 50000.0, loc: 0.0, scale: 1.0, tangent: 1.0}
  - op: cauchy_logsf
    dtype: float32
    modes: [grad]
    kind: mismatch
    symptom: inaccurate
    where:
      scale.smallest: [0 to 0.029]
      by_element: [false]
    max_error: 7100000.0
    case_share: 0.13
    element_share: 0.13
    reason: It adds 1/2 to an arctangent, so the tail is lost
    link: docs/findings.md#distributions
    witness:
      mode: grad
      dims: {s: []}
      settings: {grad.by: loc, grad.direction: reverse}
      inputs: {x: 50000.0, loc: 0.0, scale: 1.0, tangent: 1.0}
  - op: cauchy_logcdf
    dtype: float32
    modes: [jit]
    kind: mismatch
    symptom: wrong infinity
    where:
      x: [-inf to -3.4e38, nan]
      extremity: [2.1e40 to inf]
    case_share: 0.042
    element_share: 0.012
    reason: It adds 1/2 to an arctangent, so the tail is lost
    link: docs/findings.md#distributions
    witness:
      mode: jit
      dims: {s: []}
      inputs: {x: -inf, loc: 0.0, scale: 1.0}
  - op: cauchy_logcdf
    dtype: float32
    modes: [jit]
    kind: mismatch
    symptom: inaccurate
    where:
      expected: [-inf to -5.1, -0.0033 to -1.1e-38]
    max_error: 450000
    case_share: 0.39
    element_share: 0.3
    reason: It adds 1/2 to an arctangent, so the tail is lost
    link: docs/findings.md#distributions
    witness:
      mode: jit
      dims: {s: []}
      inputs: {x: 5000.0, loc: 0.0, scale: 0.1}
  - op: cauchy_logcdf
    dtype: float32
    modes: [grad]
    kind: mismatch
    symptom: inaccurate
    max_error: 81000
    case_share: 0.28
    element_share: 0.091
    reason: It adds 1/2 to an arctangent, so the tail is lost
    link: docs/findings.md#distributions
    witness:
      mode: grad
      dims: {s: []}
      settings: {grad.by: loc, grad.direction: forward}
      inputs: {x: -500.0, loc: 0.0, scale: 0.01, tangent: 1.0}
  - op: expon_logcdf
    dtype: float32
    modes: [jit]
    kind: mismatch
    symptom: wrong infinity
    where:
      expected: [-130 to -11, nan]
    case_share: 0.13
    element_share: 0.11
    reason: It takes 1 minus the survival function, so a small probability is lost
    link: docs/findings.md#distributions
    witness:
      mode: jit
      dims: {s: []}
      inputs: {x: 0.0, loc: -1e-08, scale: 1.0}
  - op: expon_logcdf
    dtype: float32
    modes: [jit]
    kind: mismatch
    symptom: inaccurate
    where:
      expected: [-25 to -5.6]
    max_error: 14000
    case_share: 0.11
    element_share: 0.15
    reason: It takes 1 minus the survival function, so a small probability is lost
    link: docs/findings.md#distributions
    witness:
      mode: jit
      dims: {s: []}
      inputs: {x: 1e-06, loc: 0.0, scale: 1.0}
  - op: expon_logcdf
    dtype: float32
    modes: [grad]
    kind: mismatch
    symptom: wrong infinity
    where:
      expected: [-3.6e44 to -0.052, 0.91 to inf, nan]
    case_share: 0.084
    element_share: 0.18
    reason: It takes 1 minus the survival function, so a small probability is lost
    link: docs/findings.md#distributions
    witness:
      mode: grad
      dims: {s: []}
      settings: {grad.by: loc, grad.direction: forward}
      inputs: {x: 0.0, loc: -1e-08, scale: 1.0, tangent: 1.0}
  - op: expon_logcdf
    dtype: float32
    modes: [grad]
    kind: mismatch
    symptom: inaccurate
    where:
      x: [-0.0014 to inf]
    max_error: 57000
    case_share: 0.12
    element_share: 0.11
    reason: It takes 1 minus the survival function, so a small probability is lost
    link: docs/findings.md#distributions
    witness:
      mode: grad
      dims: {s: []}
      settings: {grad.by: scale, grad.direction: reverse}
      inputs: {x: 1e-05, loc: 0.0, scale: 1.0, tangent: 1.0}
  - op: truncnorm_cdf
    dtype: float32
    modes: [jit]
    kind: mismatch
    symptom: wrong NaN
    where:
      x: [nan]
      extremity: [8.7e40 to inf]
    case_share: 0.063
    element_share: 0.0085
    reason: A NaN input gives a number
    link: docs/findings.md#distributions
    witness:
      mode: jit
      dims: {s: []}
      inputs: {x: nan, loc: 0.0, scale: 1.0, a: 0.0, b: 1.0}
  - op: truncnorm_cdf
    dtype: float32
    modes: [grad]
    kind: mismatch
    symptom: wrong NaN
    case_share: 0.094
    element_share: 0.099
    reason: Its gradient is NaN inside the support, where the probability rounds to 1
    link: docs/findings.md#distributions
    witness:
      mode: grad
      dims: {s: []}
      settings: {grad.by: x, grad.direction: reverse}
      inputs: {x: 17.0, loc: 0.0, scale: 3.0, a: 3.0, b: 6.0, tangent: 1.0}
  - op: toeplitz
    dtype: float32
    modes: [jit]
    kind: mismatch
    symptom: wrong NaN
    where:
      extremity: [1.4e45 to inf]
    case_share: 0.16
    element_share: 0.3
    reason: The convolution that moves the values multiplies by 0, so one infinity or NaN spoils other entries
    link: docs/findings.md#arrays-signals-and-special-matrices
    witness:
      mode: jit
      dims: {n: 2, m: 2}
      inputs: {x: [inf, 0.0], y: [0.0, 0.0]}
  - op: hankel
    dtype: float32
    modes: [jit]
    kind: mismatch
    symptom: wrong NaN
    where:
      extremity: [1.4e45 to inf]
    case_share: 0.15
    element_share: 0.33
    reason: The convolution that moves the values multiplies by 0, so one infinity or NaN spoils other entries
    link: docs/findings.md#arrays-signals-and-special-matrices
    witness:
      mode: jit
      dims: {n: 2, m: 2}
      inputs: {x: [0.0, -inf], y: [0.0, 0.0]}
  - op: convolution_matrix
    dtype: float32
    modes: [jit]
    kind: mismatch
    symptom: wrong NaN
    where:
      extremity: [1.4e45 to inf]
      x.smallest: [0 to 1.1]
    case_share: 0.096
    element_share: 0.12
    reason: The convolution that moves the values multiplies by 0, so one infinity or NaN spoils other entries
    link: docs/findings.md#arrays-signals-and-special-matrices
    witness:
      mode: jit
      dims: {n: 2}
      attrs: {m: 2, mode: full}
      inputs: {x: [0.0, nan]}
  - op: pallas_matmul
    dtype: float32
    modes: [donate, jit, eager, const, vmap, layout, sharded]
    kind: mismatch
    symptom: inaccurate
    where:
      tail: [8]
    max_error: 3300000
    reason: Each sum leaves out the terms past its last whole block
    link: docs/findings.md#pallas-kernels
    witness:
      mode: jit
      dims: {m: 1, k: 1, n: 1}
      attrs: {tail: 8, block_m: 32, block_k: 32}
      inputs: {a: {shape: [32, 40], fill: 0.0, at: [1279], values: [1.0]}, b: {shape: [40, 32], fill: 1.0}}
  - op: pallas_matmul
    dtype: float32
    modes: [donate, jit, eager, const, vmap, layout, sharded]
    kind: mismatch
    symptom: wrong NaN
    where:
      tail: [8]
    reason: Each sum leaves out the terms past its last whole block
    link: docs/findings.md#pallas-kernels
    witness:
      mode: jit
      dims: {m: 1, k: 1, n: 1}
      attrs: {tail: 8, block_m: 32, block_k: 32}
      inputs: {a: {shape: [32, 40], fill: 0.0, at: [1279], values: [nan]}, b: {shape: [40, 32], fill: 1.0}}
  - op: pallas_matmul
    dtype: float32
    modes: [donate, jit, eager, const, vmap, layout, sharded]
    kind: mismatch
    symptom: wrong infinity
    where:
      tail: [8]
    reason: Each sum leaves out the terms past its last whole block
    link: docs/findings.md#pallas-kernels
    witness:
      mode: jit
      dims: {m: 1, k: 1, n: 1}
      attrs: {tail: 8, block_m: 32, block_k: 32}
      inputs: {a: {shape: [32, 40], fill: 0.0, at: [1279], values: [inf]}, b: {shape: [40, 32], fill: 1.0}}
  - op: pallas_tpu_paged_attention
    dtype: float32
    modes: [donate, jit, eager, const, vmap, layout, sharded]
    kind: mismatch
    symptom: inaccurate
    max_error: 800
    case_share: 0.94
    element_share: 0.99
    reason: Keys and values are rounded to bfloat16
    link: docs/findings.md#pallas-kernels
    witness:
      mode: jit
      dims: {b: 1, heads: 1, pages: 1, n: 1}
      attrs: {head_size: 16, shared: 1, block_pages: 2, inline: true}
      inputs: {q: {shape: [1, 1, 16], values: [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]}, k: {shape: [1, 1, 16, 16], fill: 0.0}, v: {shape: [1, 1, 16, 16], fill: 0.0, at: [255], values: [530.0]}, table: {shape: [1, 4], values: [0, 0, 0, 0]}, length: [20]}
works:
  abs: {const eager grad jit sharded: [float32]}
  acos: {const donate grad grad+vmap jit layout sharded vmap: [float32]}
  acosh: {const donate grad grad+vmap jit layout sharded vmap: [float32]}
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
  asinh: {const donate eager grad grad+vmap jit layout sharded vmap: [float32]}
  associative_scan: {const donate grad grad+vmap jit layout: [float32]}
  atan: {donate eager grad grad+vmap jit vmap: [float32]}
  atan2: {const donate eager grad+vmap jit layout sharded: [float32]}
  atanh: {const eager grad jit sharded vmap: [float32]}
  attention: {const donate eager grad grad+vmap jit layout sharded vmap: [float32]}
  avg_pool: {const eager grad+vmap jit vmap: [float32]}
  avg_pool_grad: {const donate grad grad+vmap jit sharded: [float32]}
  axis_index: {const eager grad jit vmap: [float32]}
  batch_matmul: {const eager grad jit sharded: [float32]}
  batch_norm: {const donate grad+vmap jit sharded: [float32]}
  bernoulli_numbers: {const eager jit: [float32]}
  bessel_i0: {const donate eager grad grad+vmap jit layout sharded vmap: [float32]}
  bessel_i0e: {const donate grad grad+vmap jit sharded: [float32]}
  bessel_i1: {const donate eager grad grad+vmap jit layout sharded vmap: [float32]}
  bessel_i1e: {const jit layout sharded vmap: [float32]}
  bessel_jn: {const donate eager grad grad+vmap jit layout sharded: [float32]}
  beta: {const eager grad jit layout sharded vmap: [float32]}
  betainc: {donate eager grad jit sharded vmap: [float32]}
  betaln: {const donate eager grad jit layout sharded: [float32]}
  bilinear: {eager jit layout sharded vmap: [float32]}
  bitcast: {const jit layout vmap: [float32]}
  bitcast_to_narrower: {eager jit layout vmap: [float32]}
  boxcox: {const donate eager grad grad+vmap jit layout vmap: [float32]}
  boxcox1p: {const donate eager grad jit layout sharded vmap: [float32]}
  broadcast_in_dim: {const eager grad+vmap jit vmap: [float32]}
  cast: {const jit layout sharded: [float32]}
  cast_through_float: {const donate eager jit layout sharded: [float32]}
  cast_to_complex: {const grad grad+vmap jit vmap: [float32]}
  cast_to_float8: {const eager jit sharded vmap: [float32]}
  cast_truncating: {const eager grad+vmap jit layout sharded: [float32]}
  cauchy_isf: {grad jit: [float32]}
  cauchy_logcdf: {grad jit: [float32]}
  cauchy_logsf: {grad jit: [float32]}
  cauchy_ppf: {grad jit: [float32]}
  cbrt: {donate grad grad+vmap jit layout sharded vmap: [float32]}
  ceil: {eager grad grad+vmap jit layout: [float32]}
  celu: {const eager grad grad+vmap jit layout sharded: [float32]}
  cholesky: {donate jit layout sharded vmap: [float32]}
  cholesky_solve: {donate eager jit sharded vmap: [float32]}
  clamp: {const donate eager grad grad+vmap jit layout sharded vmap: [float32]}
  comb: {const donate grad grad+vmap jit sharded vmap: [float32]}
  complex: {const jit vmap: [float32]}
  compound_arithmetic: {const grad+vmap jit vmap: [float32]}
  concatenate: {const eager grad+vmap jit vmap: [float32]}
  cond: {donate eager grad+vmap jit sharded vmap: [float32]}
  conj: {const eager grad grad+vmap jit layout: [float32]}
  conv: {const eager jit layout vmap: [float32]}
  conv2d_nhwc: {const grad+vmap jit vmap: [float32]}
  conv_batch_groups: {const eager grad jit layout sharded vmap: [float32]}
  conv_feature_groups: {const grad+vmap jit layout vmap: [float32]}
  conv_general: {const eager grad grad+vmap jit sharded vmap: [float32]}
  conv_padded: {grad grad+vmap jit sharded: [float32]}
  conv_patches: {eager jit layout sharded vmap: [float32]}
  conv_transpose: {eager grad jit sharded vmap: [float32]}
  convolution_matrix: {jit: [float32]}
  convolve: {const donate eager grad grad+vmap jit: [float32]}
  copy: {const donate grad+vmap jit sharded vmap: [float32]}
  copysign: {const eager grad+vmap jit layout vmap: [float32]}
  cos: {donate eager grad jit layout vmap: [float32]}
  cosh: {const eager grad+vmap jit sharded vmap: [float32]}
  count_nonzero: {const jit layout: [float32]}
  cross_entropy: {const eager grad jit vmap: [float32]}
  cumlogsumexp: {const donate eager grad grad+vmap jit layout sharded vmap: [float32]}
  cummax: {const donate eager grad jit: [float32]}
  cummin: {const donate eager grad grad+vmap jit: [float32]}
  cumprod: {const donate eager grad grad+vmap jit layout sharded vmap: [float32]}
  cumsum: {const eager grad jit layout vmap: [float32]}
  custom_linear_solve: {donate eager grad grad+vmap jit layout: [float32]}
  dawsn: {donate eager jit sharded vmap: [float32]}
  dce_sink: {donate eager grad jit sharded vmap: [float32]}
  dct: {const donate jit vmap: [float32]}
  deg2rad: {const eager grad jit vmap: [float32]}
  dense: {const donate eager grad grad+vmap jit: [float32]}
  depth_to_space: {const eager jit layout sharded vmap: [float32]}
  depthwise_conv2d: {grad jit sharded: [float32]}
  det: {const eager grad grad+vmap jit layout sharded vmap: [float32]}
  device_put: {const eager grad jit layout vmap: [float32]}
  diag: {const grad grad+vmap jit sharded: [float32]}
  diagonal: {grad+vmap jit vmap: [float32]}
  diff: {grad jit sharded: [float32]}
  digamma: {donate grad grad+vmap jit layout sharded vmap: [float32]}
  divide: {const donate eager grad grad+vmap jit layout sharded vmap: [float32]}
  divide_by_constant: {const eager grad+vmap jit sharded vmap: [float32]}
  divmod: {const eager grad grad+vmap jit layout sharded: [float32]}
  dot_general: {eager grad grad+vmap jit layout: [float32]}
  dynamic_index: {const jit layout sharded vmap: [float32]}
  dynamic_slice: {eager grad grad+vmap jit vmap: [float32]}
  dynamic_update_slice: {const donate eager grad+vmap jit layout vmap: [float32]}
  eigh: {const donate eager jit layout sharded vmap: [float32]}
  eigvals: {eager jit layout sharded vmap: [float32]}
  einsum_diagonal: {const eager grad+vmap jit layout vmap: [float32]}
  elu: {const donate eager grad grad+vmap jit layout sharded vmap: [float32]}
  entr: {const grad jit layout sharded vmap: [float32]}
  equal: {const eager jit sharded: [float32]}
  erf: {const donate eager grad grad+vmap jit: [float32]}
  erf_inv: {const donate eager grad+vmap jit layout vmap: [float32]}
  erfc: {const donate eager grad+vmap jit sharded vmap: [float32]}
  erfcx: {const donate grad+vmap jit sharded vmap: [float32]}
  exp: {const donate grad grad+vmap jit layout: [float32]}
  exp1: {eager grad grad+vmap jit layout sharded vmap: [float32]}
  exp2: {const eager grad grad+vmap jit sharded vmap: [float32]}
  expi: {donate eager grad grad+vmap jit layout: [float32]}
  expm: {const donate eager jit layout sharded vmap: [float32]}
  expm1: {const donate eager grad grad+vmap hessian jit layout sharded vmap: [float32]}
  expn: {const donate eager grad+vmap jit layout sharded: [float32]}
  expon_logcdf: {grad jit: [float32]}
  factorial: {const donate grad grad+vmap jit layout sharded: [float32]}
  floor: {const donate grad jit sharded: [float32]}
  floor_divide: {const eager grad grad+vmap jit layout sharded vmap: [float32]}
  fmax: {const donate eager grad+vmap jit layout: [float32]}
  fmin: {const grad jit sharded vmap: [float32]}
  fori_loop: {const donate eager jit sharded vmap: [float32]}
  fresnel: {const donate grad jit layout sharded: [float32]}
  frexp: {const donate eager grad jit layout sharded: [float32]}
  ftrl: {const donate eager grad grad+vmap jit layout sharded vmap: [float32]}
  ftrl_as_adagrad: {donate eager jit layout vmap: [float32]}
  ftrl_as_sgd: {donate eager jit layout sharded vmap: [float32]}
  gamma: {const donate eager grad grad+vmap jit layout sharded vmap: [float32]}
  gamma_logpdf: {const donate eager grad+vmap jit layout sharded: [float32]}
  gammasgn: {const eager grad jit sharded vmap: [float32]}
  gather_batched: {eager grad grad+vmap jit layout sharded: [float32]}
  gather_windows: {const grad grad+vmap jit sharded vmap: [float32]}
  gelu: {const donate eager grad jit sharded: [float32]}
  gelu_tanh: {const donate eager grad grad+vmap jit layout sharded vmap: [float32]}
  glu: {const eager grad jit layout sharded vmap: [float32]}
  gram: {grad grad+vmap jit layout vmap: [float32]}
  greater: {jit sharded vmap: [float32]}
  greater_equal: {jit layout sharded: [float32]}
  group_norm: {const eager jit sharded vmap: [float32]}
  hankel: {jit: [float32]}
  hard_sigmoid: {const donate eager grad jit sharded: [float32]}
  hard_silu: {const donate eager grad jit vmap: [float32]}
  hard_tanh: {const donate eager grad grad+vmap jit: [float32]}
  heaviside: {const grad grad+vmap jit layout vmap: [float32]}
  hessenberg: {const donate jit layout vmap: [float32]}
  householder_product: {const donate jit layout sharded: [float32]}
  hyp1f1: {const donate eager jit sharded: [float32]}
  hyp2f1: {jit layout sharded vmap: [float32]}
  hypot: {const donate eager grad grad+vmap jit layout sharded vmap: [float32]}
  i0: {const donate eager grad jit layout sharded: [float32]}
  idct: {const donate eager jit layout sharded vmap: [float32]}
  igamma: {const donate grad grad+vmap jit sharded vmap: [float32]}
  igamma_grad_a: {const donate eager jit vmap: [float32]}
  igammac: {const donate eager grad grad+vmap jit layout: [float32]}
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
  kl_div: {const donate eager grad grad+vmap jit layout vmap: [float32]}
  l2_loss: {const grad+vmap jit layout sharded vmap: [float32]}
  layer_norm: {const eager grad grad+vmap jit layout sharded vmap: [float32]}
  ldexp: {eager grad grad+vmap jit layout vmap: [float32]}
  leaky_relu: {donate grad jit sharded vmap: [float32]}
  less: {const jit layout sharded vmap: [float32]}
  less_equal: {const eager jit layout: [float32]}
  lgamma: {const donate grad jit layout sharded vmap: [float32]}
  log: {donate grad+vmap jit layout sharded vmap: [float32]}
  log10: {donate eager grad jit sharded vmap: [float32]}
  log1mexp: {donate eager grad+vmap jit vmap: [float32]}
  log1p: {const donate grad grad+vmap jit vmap: [float32]}
  log2: {grad jit layout sharded vmap: [float32]}
  log_ndtr: {const donate eager grad+vmap jit layout sharded vmap: [float32]}
  log_sigmoid: {const grad jit sharded vmap: [float32]}
  log_softmax: {eager grad grad+vmap jit layout sharded: [float32]}
  logaddexp: {const donate eager grad grad+vmap jit layout sharded vmap: [float32]}
  logaddexp2: {const donate eager grad grad+vmap jit layout sharded vmap: [float32]}
  loggamma: {const donate eager grad grad+vmap jit layout sharded vmap: [float32]}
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
  masked_attention: {const donate jit layout sharded vmap: [float32]}
  masked_softmax: {const donate eager grad jit: [float32]}
  masked_sum: {const eager grad+vmap jit layout vmap: [float32]}
  matmul: {const donate eager grad grad+vmap jit layout sharded vmap: [float32]}
  matmul_default_precision: {const grad grad+vmap jit vmap: [float32]}
  matrix_power: {donate jit layout sharded vmap: [float32]}
  matvec: {grad jit layout sharded vmap: [float32]}
  max_pool: {const donate eager grad grad+vmap jit layout sharded vmap: [float32]}
  max_pool_grad: {const donate eager grad grad+vmap jit layout sharded vmap: [float32]}
  maximum: {const donate jit sharded vmap: [float32]}
  median: {const eager grad jit sharded: [float32]}
  minimum: {const donate eager jit layout vmap: [float32]}
  mish: {const donate grad jit sharded vmap: [float32]}
  mod: {const donate eager grad grad+vmap jit layout sharded vmap: [float32]}
  modf: {const donate eager grad grad+vmap jit vmap: [float32]}
  move_window: {const donate eager grad grad+vmap jit layout sharded: [float32]}
  multigammaln: {donate eager grad grad+vmap jit layout: [float32]}
  multiply: {const eager grad grad+vmap jit sharded: [float32]}
  multiply_add: {const donate grad+vmap jit layout vmap: [float32]}
  nan_to_num: {donate eager grad jit layout sharded: [float32]}
  nanargmax: {eager jit sharded vmap: [float32]}
  nanmax: {eager jit sharded vmap: [float32]}
  nanmean: {const eager grad jit sharded vmap: [float32]}
  nansum: {eager jit layout sharded vmap: [float32]}
  nanvar: {const grad jit vmap: [float32]}
  ndtr: {const donate grad grad+vmap jit layout sharded vmap: [float32]}
  ndtri: {const donate eager grad grad+vmap jit layout sharded vmap: [float32]}
  neg: {const eager grad grad+vmap jit layout sharded vmap: [float32]}
  nextafter: {const jit layout sharded vmap: [float32]}
  nonzero: {jit layout sharded: [float32]}
  norm_logpdf: {donate eager grad grad+vmap jit vmap: [float32]}
  not_equal: {eager jit layout vmap: [float32]}
  one_hot: {jit layout vmap: [float32]}
  optimization_barrier: {const eager grad jit layout vmap: [float32]}
  outer: {const eager grad+vmap jit vmap: [float32]}
  owens_t: {const grad grad+vmap jit layout sharded vmap: [float32]}
  pad: {eager grad grad+vmap jit layout vmap: [float32]}
  pad_from_edges: {const grad+vmap jit layout sharded: [float32]}
  pallas_matmul: {jit: [float32]}
  pallas_tpu_paged_attention: {jit: [float32]}
  partition: {donate jit layout vmap: [float32]}
  pinv: {eager jit layout sharded: [float32]}
  pmax: {const eager jit vmap: [float32]}
  pmin: {const jit vmap: [float32]}
  poch: {const donate eager grad jit layout sharded vmap: [float32]}
  polygamma: {const donate eager grad jit layout vmap: [float32]}
  polyval: {donate grad jit sharded vmap: [float32]}
  pow: {const donate eager grad grad+vmap jit sharded vmap: [float32]}
  pow_by_constant: {const eager grad grad+vmap jit layout sharded vmap: [float32]}
  pow_integer_exponent: {const eager grad grad+vmap jit sharded vmap: [float32]}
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
  random_normal: {const jit sharded vmap: [float32]}
  random_permutation: {const grad jit sharded vmap: [float32]}
  random_uniform: {const eager jit: [float32]}
  real: {donate grad grad+vmap jit layout sharded: [float32]}
  reciprocal: {const grad grad+vmap jit sharded vmap: [float32]}
  reciprocal_grad: {const donate grad+vmap jit sharded vmap: [float32]}
  reduce_max: {const eager grad grad+vmap jit layout sharded vmap: [float32]}
  reduce_mean: {const eager grad grad+vmap jit: [float32]}
  reduce_min: {const eager grad grad+vmap jit layout sharded vmap: [float32]}
  reduce_precision: {const eager jit layout sharded vmap: [float32]}
  reduce_prod: {eager grad jit layout: [float32]}
  reduce_std: {const eager jit layout sharded: [float32]}
  reduce_sum: {eager grad grad+vmap jit sharded vmap: [float32]}
  reduce_variadic: {const eager jit layout sharded vmap: [float32]}
  reduce_variance: {const grad+vmap jit sharded vmap: [float32]}
  reduce_window_max: {const donate eager grad jit layout sharded vmap: [float32]}
  reduce_window_min: {const grad+vmap: [float32]}
  reduce_window_product: {grad+vmap jit layout vmap: [float32]}
  reduce_window_sum: {const eager grad grad+vmap jit layout sharded: [float32]}
  reduce_window_variadic: {const eager jit layout sharded vmap: [float32]}
  rel_entr: {donate eager grad grad+vmap jit layout sharded vmap: [float32]}
  relu: {const grad jit layout sharded: [float32]}
  relu6: {const eager grad jit sharded: [float32]}
  rem: {const donate eager grad+vmap jit layout: [float32]}
  rem_by_constant: {const donate eager grad jit sharded: [float32]}
  remat: {const donate grad grad+vmap jit sharded: [float32]}
  repeat: {const grad grad+vmap layout: [float32]}
  reshape: {const eager grad jit layout vmap: [float32]}
  reshape_with_dimensions: {const eager grad jit layout sharded: [float32]}
  resize_linear: {const grad jit layout sharded: [float32]}
  resize_nearest: {const eager grad grad+vmap jit layout sharded vmap: [float32]}
  reverse: {const donate eager jit layout: [float32]}
  rfft: {eager grad+vmap jit sharded vmap: [float32]}
  rfftn: {const eager grad grad+vmap jit layout sharded vmap: [float32]}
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
  scatter_max: {const donate eager grad grad+vmap jit layout sharded vmap: [float32]}
  scatter_min: {const donate eager grad grad+vmap jit layout sharded vmap: [float32]}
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
  selu: {const donate eager grad+vmap jit layout sharded vmap: [float32]}
  sharded_matmul: {eager grad grad+vmap jit vmap: [float32]}
  sici: {const donate eager jit layout sharded vmap: [float32]}
  sigmoid: {const donate eager grad grad+vmap jit sharded: [float32]}
  sigmoid_grad: {eager grad jit layout sharded vmap: [float32]}
  sign: {grad jit layout sharded vmap: [float32]}
  signbit: {const eager jit sharded vmap: [float32]}
  silu: {const eager jit layout sharded vmap: [float32]}
  sin: {const donate eager grad+vmap jit: [float32]}
  sinc: {const donate eager grad grad+vmap jit layout sharded: [float32]}
  singular_values: {const eager jit sharded vmap: [float32]}
  sinh: {const donate grad grad+vmap jit layout vmap: [float32]}
  slice: {const eager grad+vmap jit: [float32]}
  slogdet: {const eager jit layout sharded: [float32]}
  softmax: {const donate eager grad grad+vmap jit layout sharded vmap: [float32]}
  softplus: {const grad hessian jit layout sharded vmap: [float32]}
  softplus_grad: {const donate eager grad grad+vmap jit layout sharded vmap: [float32]}
  softsign: {const eager grad jit sharded vmap: [float32]}
  softsign_grad: {const eager grad+vmap jit layout vmap: [float32]}
  solve: {const donate eager grad+vmap jit vmap: [float32]}
  sort: {const donate grad+vmap jit layout sharded: [float32]}
  sort_by_keys: {const eager grad grad+vmap jit layout: [float32]}
  space_to_batch: {eager grad grad+vmap jit layout: [float32]}
  spacing: {const donate eager jit layout vmap: [float32]}
  sparse_plus: {const eager grad grad+vmap jit vmap: [float32]}
  sparse_sigmoid: {const donate jit layout sharded vmap: [float32]}
  spence: {donate grad+vmap jit layout sharded vmap: [float32]}
  sph_harm_y: {const eager jit sharded vmap: [float32]}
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
  tanh: {const donate eager grad grad+vmap hessian jit layout sharded vmap: [float32]}
  tanh_grad: {donate eager jit sharded vmap: [float32]}
  tensordot: {grad grad+vmap jit layout sharded vmap: [float32]}
  tile: {const eager jit sharded vmap: [float32]}
  toeplitz: {jit: [float32]}
  tokens: {const donate eager jit vmap: [float32]}
  top_k: {const eager grad jit sharded: [float32]}
  total_order: {jit sharded vmap: [float32]}
  transpose: {const grad+vmap jit sharded vmap: [float32]}
  triangular_solve: {const eager jit layout sharded vmap: [float32]}
  tridiagonal_solve: {const donate eager grad+vmap jit sharded: [float32]}
  tril: {donate grad grad+vmap jit sharded vmap: [float32]}
  trunc: {donate eager grad+vmap jit sharded vmap: [float32]}
  truncnorm_cdf: {grad jit: [float32]}
  unique: {grad grad+vmap jit vmap: [float32]}
  unstack: {const eager grad jit: [float32]}
  vdot: {eager grad+vmap jit sharded vmap: [float32]}
  vector_norm: {const eager grad grad+vmap jit layout sharded vmap: [float32]}
  view: {const jit layout: [float32]}
  while_loop: {donate grad grad+vmap jit sharded: [float32]}
  with_sharding_constraint: {const eager grad grad+vmap jit vmap: [float32]}
  xlog1py: {const donate eager grad grad+vmap jit layout sharded vmap: [float32]}
  xlogy: {const donate eager grad grad+vmap jit layout sharded vmap: [float32]}
  zeta: {const donate eager jit layout sharded: [float32]}
unsupported:
  pmax: {grad grad+vmap: [float32]}
  pmin: {grad grad+vmap: [float32]}
  reduce_window_max: {grad+vmap: [float32]}
