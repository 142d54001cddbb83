# The defects of JAX 0.10.2 on an x86-64 CPU that the catalog finds: in float32 in every mode, and in other dtypes under jit.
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
  - op: abs
    dtype: complex128
    modes: [jit]
    kind: mismatch
    symptom: wrong NaN
    where:
      x.imag: [-inf to -3.9e292, 1e295 to inf, nan]
      x.real: [-inf to -9.9e291, 3.9e292 to inf, nan]
    case_share: 0.024
    element_share: 0.0021
    reason: An infinite part doesn't outweigh a NaN
    link: docs/findings.md#abs-ce84
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: nan+infj}
  - op: abs
    dtype: complex64
    modes: [jit]
    kind: mismatch
    symptom: wrong NaN
    where:
      x.imag: [-inf to -2.1e37, 3.3e35 to inf, nan]
      x.real: [-inf to -8.3e34, 8.3e34 to inf, nan]
    case_share: 0.016
    element_share: 0.0016
    reason: An infinite part doesn't outweigh a NaN
    link: docs/findings.md#abs-ce84
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: nan-infj}
  - op: acos
    dtype: complex128
    modes: [jit]
    kind: mismatch
    symptom: inaccurate
    where:
      x.imag: [-1.6e-297 to 9.4e-302]
      extremity: [6.6e299 to inf]
    max_error: 380000000000000.0
    case_share: 0.061
    element_share: 0.0045
    reason: The sign of zero doesn't choose the side of a branch cut
    link: docs/findings.md#sqrt-5076
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: -1.3407807927410338e+154-2.225073858507201e-308j}
  - op: acos
    dtype: complex64
    modes: [jit]
    kind: mismatch
    symptom: inaccurate
    where:
      x.imag: [-1.2e-38 to 1.2e-38]
    max_error: 700000
    case_share: 0.024
    element_share: 0.0091
    reason: The sign of zero doesn't choose the side of a branch cut
    link: docs/findings.md#sqrt-5076
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: 3.4028235e+38-0.0j}
  - op: acosh
    dtype: complex128
    modes: [jit]
    kind: mismatch
    symptom: inaccurate
    where:
      x.imag: [-5.4e-315 to 2.6e-290]
      extremity: [1e295 to inf]
    max_error: 380000000000000.0
    case_share: 0.054
    element_share: 0.063
    reason: The sign of zero doesn't choose the side of a branch cut
    link: docs/findings.md#sqrt-5076
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: 0.0-0.0j}
  - op: acosh
    dtype: complex64
    modes: [jit]
    kind: mismatch
    symptom: inaccurate
    where:
      x.imag: [-3e-39 to 3e-39]
    max_error: 700000
    case_share: 0.016
    element_share: 0.0075
    reason: The sign of zero doesn't choose the side of a branch cut
    link: docs/findings.md#sqrt-5076
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: 0.0-0.0j}
  - op: all_gather
    dtype: float32
    modes: [eager, vmap, jit, const]
    kind: error
    symptom: error
    message: 'ValueError: Cannot lower jaxpr with verifier errors:'
    case_share: 0.014
    element_share: 0.014
    reason: An empty axis gives a module that fails its verifier
    link: docs/findings.md#all_gather-c6bf
    witness:
      mode: vmap
      dims: {s: [0], vmap.size: 1}
      attrs: {axis: 0, tiled: true}
      settings: {vmap.in_axes: [0]}
      inputs: {x: {shape: [4, 0, 1], values: []}}
  - op: all_gather
    dtype: float32
    modes: [eager]
    kind: error
    symptom: error
    message: 'ValueError: could not broadcast input array from shape'
    case_share: 0.046
    element_share: 0.046
    reason: 'Outside `jit`, an empty array that is split can''t be read back'
    link: docs/findings.md#with_sharding_constraint-c24e
    witness:
      mode: eager
      dims: {s: [0, 1]}
      attrs: {axis: 2, tiled: true}
      inputs: {x: {shape: [4, 0, 1], values: []}}
  - op: all_gather
    dtype: float32
    modes: [grad, grad+vmap]
    kind: error
    symptom: error
    message: 'ValueError: Cannot lower jaxpr with verifier errors:'
    where:
      elements: [0]
    case_share: 0.0037
    element_share: 0.0037
    reason: An empty axis gives a module that fails its verifier
    link: docs/findings.md#all_gather-c6bf
    witness:
      mode: grad
      dims: {s: [0]}
      attrs: {axis: 0, tiled: true}
      settings: {grad.by: x, grad.direction: reverse}
      inputs: {x: {shape: [4, 0], values: []}, tangent: {shape: [4, 0], values: []}}
  - op: all_gather
    dtype: uint32
    modes: [jit]
    kind: error
    symptom: error
    message: 'ValueError: Cannot lower jaxpr with verifier errors:'
    where:
      elements: [0]
    case_share: 0.0077
    element_share: 0.0077
    reason: An empty axis gives a module that fails its verifier
    link: docs/findings.md#all_gather-c6bf
    witness:
      mode: jit
      dims: {s: [0, 0]}
      attrs: {axis: 0, tiled: true}
      inputs: {x: {shape: [4, 0, 0], values: []}}
  - op: all_to_all
    dtype: float32
    modes: [eager]
    kind: error
    symptom: error
    message: 'ValueError: could not broadcast input array from shape'
    case_share: 0.056
    element_share: 0.056
    reason: 'Outside `jit`, an empty array that is split can''t be read back'
    link: docs/findings.md#with_sharding_constraint-c24e
    witness:
      mode: eager
      dims: {pre: [], n: 0, post: []}
      attrs: {axis: 0}
      inputs: {x: {shape: [4, 0], values: []}}
  - op: angle
    dtype: bfloat16
    modes: [jit]
    kind: mismatch
    symptom: wrong dtype
    where:
      shape.rank: [0]
    case_share: 0.13
    element_share: 1
    reason: 'A real scalar is promoted to the default float type, unlike an array'
    link: docs/findings.md#angle-4d06
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: 0.0}
  - op: angle
    dtype: complex128
    modes: [jit]
    kind: mismatch
    symptom: inaccurate
    where:
      x.imag: [-5.09876e-321 to 9.2e-305]
      extremity: [2.7e303 to inf]
      x.real: [-inf to 1.9e-276]
    max_error: 380000000000000.0
    case_share: 0.11
    element_share: 0.063
    reason: 'In complex128, a positive subnormal imaginary part is taken for the lower side of the branch cut'
    link: docs/findings.md#log-bef2
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: -1.0+1e-316j}
  - op: angle
    dtype: complex64
    modes: [jit]
    kind: mismatch
    symptom: wrong NaN
    where:
      x.real: [-7.9e-31 to 7.9e-31, nan]
      x.imag: [-1.3e-29 to 1.3e-29, nan]
      extremity: [7.7e25 to inf]
    case_share: 0.055
    element_share: 0.002
    reason: Two subnormal parts give NaN
    link: docs/findings.md#angle-bff1
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: 1e-38+1e-40j}
  - op: angle
    dtype: float16
    modes: [jit]
    kind: mismatch
    symptom: wrong dtype
    where:
      shape.rank: [0]
    case_share: 0.13
    element_share: 1
    reason: 'A real scalar is promoted to the default float type, unlike an array'
    link: docs/findings.md#angle-4d06
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: 0.0}
  - op: asin
    dtype: complex128
    modes: [jit]
    kind: mismatch
    symptom: inaccurate
    where:
      x.imag: [-5.9e-303 to 9.4e-302]
    max_error: 380000000000000.0
    case_share: 0.032
    element_share: 0.0086
    reason: The sign of zero doesn't choose the side of a branch cut
    link: docs/findings.md#sqrt-5076
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: 2.0-0.0j}
  - op: asin
    dtype: complex64
    modes: [jit]
    kind: mismatch
    symptom: inaccurate
    where:
      x.imag: [-1.9e-40 to 1.9e-40]
    max_error: 24000000000.0
    case_share: 0.016
    element_share: 0.0023
    reason: The sign of zero doesn't choose the side of a branch cut
    link: docs/findings.md#sqrt-5076
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: 2.0-0.0j}
  - op: asinh
    dtype: complex128
    modes: [jit]
    kind: mismatch
    symptom: inaccurate
    where:
      x.real: [-9.4e-302 to 5.9e-303]
    max_error: 420000000000000.0
    case_share: 0.04
    element_share: 0.0086
    reason: The sign of zero doesn't choose the side of a branch cut
    link: docs/findings.md#sqrt-5076
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: -0.0+2.0j}
  - op: asinh
    dtype: complex64
    modes: [jit]
    kind: mismatch
    symptom: inaccurate
    where:
      x.real: [-3e-39 to 3e-39]
    max_error: 700000
    case_share: 0.032
    element_share: 0.014
    reason: The sign of zero doesn't choose the side of a branch cut
    link: docs/findings.md#sqrt-5076
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: -0.0+2.0j}
  - op: asinh
    dtype: float32
    modes: [const]
    kind: mismatch
    symptom: sign of zero
    where:
      x: [0]
    case_share: 0.017
    element_share: 5.1e-06
    reason: 'When it is folded, the sign of -0 is +0'
    link: docs/findings.md#sign-1e4a
    witness:
      mode: const
      dims: {shape: []}
      settings: {const.inputs: [x]}
      inputs: {x: -0.0}
  - op: atan
    dtype: complex128
    modes: [jit]
    kind: mismatch
    symptom: wrong infinity
    where:
      x.real: [-1.2e-277 to 1.1e-283, 4.9e-265 to 1.9e-40, nan]
    case_share: 0.024
    element_share: 0.063
    reason: A square underflows next to the pole
    link: docs/findings.md#log1p-0278
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: 1e-154+1.0j}
  - op: atan
    dtype: complex128
    modes: [jit]
    kind: mismatch
    symptom: inaccurate
    where:
      x.real: [-6.3e-294 to 1.6e-294]
    max_error: 380000000000000.0
    case_share: 0.016
    element_share: 0.002
    reason: The sign of zero doesn't choose the side of a branch cut
    link: docs/findings.md#sqrt-5076
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: -0.0+1e+32j}
  - op: atan
    dtype: complex64
    modes: [jit]
    kind: mismatch
    symptom: wrong infinity
    where:
      x.real: [-0.00042 to 1.3e-6, nan]
    case_share: 0.041
    element_share: 0.0012
    reason: A square underflows next to the pole
    link: docs/findings.md#log1p-0278
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: 1e-19+1.0j}
  - op: atan
    dtype: complex64
    modes: [jit]
    kind: mismatch
    symptom: inaccurate
    where:
      x.real: [-1.2e-38 to 4.8e-38]
      x.imag: [-inf to -3e26, 180 to inf]
    max_error: 700000
    case_share: 0.026
    element_share: 0.0035
    reason: The sign of zero doesn't choose the side of a branch cut
    link: docs/findings.md#sqrt-5076
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: -0.0+500000000000000.0j}
  - op: atanh
    dtype: complex128
    modes: [jit]
    kind: mismatch
    symptom: wrong infinity
    where:
      expected.real: [-inf to -16, 17 to inf, nan]
    case_share: 0.016
    element_share: 0.0035
    reason: A square underflows next to the pole
    link: docs/findings.md#log1p-0278
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: 1.0+1e-154j}
  - op: atanh
    dtype: complex128
    modes: [jit]
    kind: mismatch
    symptom: inaccurate
    max_error: 6100000000000000.0
    case_share: 0.016
    element_share: 0.0024
    reason: The sign of zero doesn't choose the side of a branch cut
    link: docs/findings.md#sqrt-5076
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: 1e+32-0.0j}
  - op: atanh
    dtype: complex64
    modes: [jit]
    kind: mismatch
    symptom: wrong infinity
    where:
      expected.real: [-inf to -3.3, 5.6 to inf, nan]
    case_share: 0.032
    element_share: 0.00082
    reason: A square underflows next to the pole
    link: docs/findings.md#log1p-0278
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: 1.0+1e-19j}
  - op: atanh
    dtype: complex64
    modes: [jit]
    kind: mismatch
    symptom: inaccurate
    where:
      x.imag: [-3e-39 to 3e-39]
    max_error: 700000
    case_share: 0.024
    element_share: 0.0023
    reason: The sign of zero doesn't choose the side of a branch cut
    link: docs/findings.md#sqrt-5076
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: 500000000000000.0-0.0j}
  - op: atanh
    dtype: float64
    modes: [jit]
    kind: mismatch
    symptom: inaccurate
    where:
      x: [-0.46 to -0.29, 0.29 to 0.5]
    max_error: 32
    case_share: 0.19
    element_share: 0.0099
    reason: 'In float64, about 100 ULP off near 0.41'
    link: docs/findings.md#log1p-7161
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: 0.4}
  - op: attention
    dtype: bfloat16
    modes: [jit]
    kind: error
    symptom: error
    message: 'JaxRuntimeError: INVALID_ARGUMENT: Algorithm not supported by the ElementalIrEmitter: ALG_DOT_BF_BF_'
    case_share: 0.13
    element_share: 1
    reason: In bfloat16 some shapes ask for a product that the emitter lacks
    link: docs/findings.md#attention-e5df
    witness:
      mode: jit
      dims: {b: 1, heads: 1, t: 1, u: 1, d: 1}
      attrs: {shared: 1, causal: false}
      inputs: {q: {shape: [1, 1, 1, 1], values: [0.0]}, k: {shape: [1, 1, 1, 1], values: [0.0]}, v: {shape: [1, 1, 1, 1], values: [-10.0]}}
  - op: attention
    dtype: float16
    modes: [jit]
    kind: error
    symptom: error
    message: 'ValueError: The precision ''F_F_F'' is not supported by dot_general on CPU'
    case_share: 1
    element_share: 1
    reason: 'In float16 it asks for a product that the CPU lacks, and its fallback works only outside `jit`'
    link: docs/findings.md#attention-fd04
    witness:
      mode: jit
      dims: {b: 0, heads: 1, t: 0, u: 1, d: 1}
      attrs: {shared: 1, causal: false}
      inputs: {q: {shape: [0, 0, 1, 1], values: []}, k: {shape: [0, 1, 1, 1], values: []}, v: {shape: [0, 1, 1, 1], values: []}}
  - op: attention
    dtype: float64
    modes: [jit]
    kind: mismatch
    symptom: inaccurate
    max_error: 3.0e+16
    case_share: 0.63
    element_share: 0.97
    reason: 'In float64, the softmax is taken in float32'
    link: docs/findings.md#attention-352e
    witness:
      mode: jit
      dims: {b: 1, heads: 1, t: 1, u: 3, d: 1}
      attrs: {shared: 1, causal: false}
      inputs: {q: {shape: [1, 1, 1, 1], values: [0.0]}, k: {shape: [1, 3, 1, 1], values: [0.0, 0.0, 0.0]}, v: {shape: [1, 3, 1, 1], values: [0.0, 0.0, 1.0]}}
  - op: axis_index
    dtype: float32
    modes: [eager]
    kind: error
    symptom: error
    message: 'ValueError: could not broadcast input array from shape'
    case_share: 0.056
    element_share: 0.056
    reason: 'Outside `jit`, an empty array that is split can''t be read back'
    link: docs/findings.md#with_sharding_constraint-c24e
    witness:
      mode: eager
      dims: {s: [0]}
      inputs: {x: {shape: [4, 4, 0], values: []}}
  - op: bernoulli_logpmf
    dtype: float32
    modes: [jit, eager, const, vmap, layout, sharded]
    kind: mismatch
    symptom: wrong infinity
    where:
      expected: [-inf to -45, nan]
      fraction: ["0.5"]
    case_share: 0.0045
    element_share: 0.83
    reason: 'A count that is not a whole number has a probability, which may exceed 1'
    link: docs/findings.md#binom_pmf-8f13
    witness:
      mode: jit
      dims: {s: []}
      attrs: {fraction: 0.5}
      inputs: {k: -2, loc: -2, p: 0.1}
  - op: bernoulli_logpmf
    dtype: float32
    modes: [grad, grad+vmap]
    kind: mismatch
    symptom: inaccurate
    max_error: 1.3e+107
    case_share: 0.32
    element_share: 0.63
    reason: 'A count that is not a whole number has a probability, which may exceed 1'
    link: docs/findings.md#binom_pmf-8f13
    witness:
      mode: grad
      dims: {s: [0]}
      attrs: {fraction: 0.5}
      settings: {grad.by: p, grad.direction: reverse}
      inputs: {k: [0], loc: [0], p: [2.9759912e-33], tangent: [1.0]}
  - op: bernoulli_logpmf
    dtype: float32
    modes: [grad, grad+vmap]
    kind: mismatch
    symptom: inaccurate
    where:
      by_element: [false]
    max_error: 4.7e+99
    case_share: 0.32
    element_share: 0.63
    reason: 'A count that is not a whole number has a probability, which may exceed 1'
    link: docs/findings.md#binom_pmf-8f13
    witness:
      mode: grad
      dims: {s: [1, 0]}
      attrs: {fraction: 0.5}
      settings: {grad.by: p, grad.direction: reverse}
      inputs: {k: {shape: [1, 1], values: [0]}, loc: {shape: [1, 1], values: [0]}, p: [2.9759912e-33], tangent: [1.0]}
  - op: bernoulli_numbers
    dtype: float64
    modes: [jit]
    kind: mismatch
    symptom: inaccurate
    max_error: 290000000.0
    case_share: 0.46
    element_share: 0.16
    reason: 'Its series is cut off early, which leaves six digits in float64'
    link: docs/findings.md#bernoulli_numbers-d30b
    witness:
      mode: jit
      attrs: {n: 4}
      inputs: {scale: 1.0}
  - op: bernoulli_pmf
    dtype: float32
    modes: [grad, grad+vmap]
    kind: mismatch
    symptom: wrong NaN
    where:
      p: [-inf to 3.3e-27, 0.35 to inf, nan]
      grad.direction: [forward]
    case_share: 0.063
    element_share: 0.15
    reason: 'A count that is not a whole number has a probability, which may exceed 1'
    link: docs/findings.md#binom_pmf-8f13
    witness:
      mode: grad
      dims: {s: []}
      attrs: {fraction: 0.5}
      settings: {grad.by: p, grad.direction: forward}
      inputs: {k: 2, loc: 2, p: 0.0, tangent: 1.0}
  - op: bernoulli_pmf
    dtype: float32
    modes: [grad, grad+vmap]
    kind: mismatch
    symptom: inaccurate
    where:
      expected: [-0.71 to 0.78]
    max_error: 5.2e+63
    case_share: 0.22
    element_share: 0.25
    reason: 'A count that is not a whole number has a probability, which may exceed 1'
    link: docs/findings.md#binom_pmf-8f13
    witness:
      mode: grad
      dims: {s: []}
      attrs: {fraction: 0.5}
      settings: {grad.by: p, grad.direction: forward}
      inputs: {k: 0, loc: 0, p: 5.924162e-37, tangent: 1.0}
  - op: bessel_i0
    dtype: bfloat16
    modes: [jit]
    kind: mismatch
    symptom: wrong NaN
    where:
      x: [-inf to -3.4e38, 3.4e38 to inf]
    case_share: 0.089
    element_share: 0.011
    reason: 'The factor exp(x) overflows first, and an infinite x gives NaN'
    link: docs/findings.md#bessel_i0-295c
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: inf}
  - op: bessel_i0
    dtype: bfloat16
    modes: [jit]
    kind: mismatch
    symptom: wrong infinity
    where:
      x: [-120 to -69, 76 to 110]
    case_share: 0.22
    element_share: 0.086
    reason: 'The factor exp(x) overflows first, and an infinite x gives NaN'
    link: docs/findings.md#bessel_i0-295c
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: 90.0}
  - op: bessel_i0
    dtype: float16
    modes: [jit]
    kind: mismatch
    symptom: wrong NaN
    where:
      x: [-inf to -65000, 65000 to inf]
    case_share: 0.079
    element_share: 0.032
    reason: 'The factor exp(x) overflows first, and an infinite x gives NaN'
    link: docs/findings.md#bessel_i0-295c
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: -inf}
  - op: bessel_i0
    dtype: float16
    modes: [jit]
    kind: mismatch
    symptom: wrong infinity
    where:
      x: [-15 to -9.5, 9.5 to 15]
    case_share: 0.33
    element_share: 0.063
    reason: 'The factor exp(x) overflows first, and an infinite x gives NaN'
    link: docs/findings.md#bessel_i0-295c
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: 12.0}
  - op: bessel_i0
    dtype: float64
    modes: [jit]
    kind: mismatch
    symptom: wrong NaN
    where:
      x: [-inf to -7e305, 4.3e304 to inf]
    case_share: 0.024
    element_share: 0.063
    reason: 'The factor exp(x) overflows first, and an infinite x gives NaN'
    link: docs/findings.md#bessel_i0-295c
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: -inf}
  - op: bessel_i0
    dtype: float64
    modes: [jit]
    kind: mismatch
    symptom: wrong infinity
    where:
      x: [-66000 to -41, 41 to 16000]
    case_share: 0.0071
    element_share: 0.0071
    reason: 'The factor exp(x) overflows first, and an infinite x gives NaN'
    link: docs/findings.md#bessel_i0-295c
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: 710.0}
  - op: bessel_i1
    dtype: bfloat16
    modes: [jit]
    kind: mismatch
    symptom: wrong NaN
    where:
      x: [-inf to -3.4e38, 3.4e38 to inf]
    case_share: 0.079
    element_share: 0.063
    reason: 'The factor exp(x) overflows first, and an infinite x gives NaN'
    link: docs/findings.md#bessel_i0-295c
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: -inf}
  - op: bessel_i1
    dtype: bfloat16
    modes: [jit]
    kind: mismatch
    symptom: wrong infinity
    where:
      x: [-120 to -69, 76 to 120]
    case_share: 0.23
    element_share: 0.081
    reason: 'The factor exp(x) overflows first, and an infinite x gives NaN'
    link: docs/findings.md#bessel_i0-295c
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: 90.0}
  - op: bessel_i1
    dtype: float16
    modes: [jit]
    kind: mismatch
    symptom: wrong NaN
    where:
      x: [-inf to -65000, 65000 to inf]
    case_share: 0.086
    element_share: 0.032
    reason: 'The factor exp(x) overflows first, and an infinite x gives NaN'
    link: docs/findings.md#bessel_i0-295c
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: inf}
  - op: bessel_i1
    dtype: float16
    modes: [jit]
    kind: mismatch
    symptom: wrong infinity
    where:
      x: [-15 to -9.5, 9.5 to 15]
    case_share: 0.29
    element_share: 0.13
    reason: 'The factor exp(x) overflows first, and an infinite x gives NaN'
    link: docs/findings.md#bessel_i0-295c
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: 12.0}
  - op: bessel_i1
    dtype: float64
    modes: [jit]
    kind: mismatch
    symptom: wrong NaN
    where:
      x: [-inf to -1e304, 1.7e305 to inf]
    case_share: 0.032
    element_share: 0.032
    reason: 'The factor exp(x) overflows first, and an infinite x gives NaN'
    link: docs/findings.md#bessel_i0-295c
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: inf}
  - op: bessel_i1
    dtype: float64
    modes: [jit]
    kind: mismatch
    symptom: wrong infinity
    where:
      x: [-31000 to -41, 41 to 12000]
    case_share: 0.0079
    element_share: 0.063
    reason: 'The factor exp(x) overflows first, and an infinite x gives NaN'
    link: docs/findings.md#bessel_i0-295c
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: 710.0}
  - op: bessel_jn
    dtype: float64
    modes: [jit]
    kind: mismatch
    symptom: wrong NaN
    where:
      x: [-0.00032 to 0.0014]
    case_share: 0.43
    element_share: 0.45
    reason: 'The recurrence overflows for a small argument: in float32, for ordinary ones'
    link: docs/findings.md#bessel_jn-2a53
    witness:
      mode: jit
      dims: {s: []}
      attrs: {v: 0}
      inputs: {x: 0.0}
  - op: beta
    dtype: bfloat16
    modes: [jit]
    kind: mismatch
    symptom: wrong NaN
    case_share: 0.26
    element_share: 0.26
    reason: A negative argument gives NaN or a wrong value when the other is 8 or more
    link: docs/findings.md#beta-a992
    witness:
      mode: jit
      dims: {s: []}
      inputs: {a: 1.0, b: -1.0}
  - op: beta
    dtype: bfloat16
    modes: [jit]
    kind: mismatch
    symptom: inaccurate
    max_error: 64
    case_share: 0.13
    element_share: 0.16
    reason: A negative argument gives NaN or a wrong value when the other is 8 or more
    link: docs/findings.md#beta-a992
    witness:
      mode: jit
      dims: {s: []}
      inputs: {a: 1.0e-11, b: 1.0}
  - op: beta
    dtype: float16
    modes: [jit]
    kind: mismatch
    symptom: wrong NaN
    case_share: 0.3
    element_share: 0.21
    reason: A negative argument gives NaN or a wrong value when the other is 8 or more
    link: docs/findings.md#beta-a992
    witness:
      mode: jit
      dims: {s: []}
      inputs: {a: 1.0, b: -1.0}
  - op: beta
    dtype: float16
    modes: [jit]
    kind: mismatch
    symptom: wrong infinity
    case_share: 0.009
    element_share: 0.00068
    reason: A negative argument gives NaN or a wrong value when the other is 8 or more
    link: docs/findings.md#beta-a992
    witness:
      mode: jit
      dims: {s: []}
      inputs: {a: 12.0, b: -9.1}
  - op: beta
    dtype: float16
    modes: [jit]
    kind: mismatch
    symptom: inaccurate
    max_error: 580
    case_share: 0.072
    element_share: 0.04
    reason: A negative argument gives NaN or a wrong value when the other is 8 or more
    link: docs/findings.md#beta-a992
    witness:
      mode: jit
      dims: {s: []}
      inputs: {a: 0.01, b: -16.4}
  - op: beta
    dtype: float32
    modes: [grad, grad+vmap]
    kind: mismatch
    symptom: wrong infinity
    case_share: 0.024
    element_share: 0.024
    reason: 'For huge arguments it is twice too large, or worse'
    link: docs/findings.md#beta-8695
    witness:
      mode: grad
      dims: {s: [13, 14]}
      settings: {grad.by: b, grad.direction: forward}
      inputs: {a: {file: baseline.witnesses/e40501803f729f89.npz}, b: {shape: [13, 1], values: [-127.9999, -126.00001, -4.712388, -1.8446746e+19, 16777210.0, 15.942382, 2.028241e+31, -255.99974, -2147482900.0, 4295662600.0, -4.7121716, 128.24016, -3.1415935]}, tangent: {shape: [13, 1], values: [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]}}
  - op: beta
    dtype: float32
    modes: [grad, grad+vmap]
    kind: mismatch
    symptom: inaccurate
    max_error: 1.5e+36
    case_share: 0.13
    element_share: 0.00059
    reason: 'For huge arguments it is twice too large, or worse'
    link: docs/findings.md#beta-8695
    witness:
      mode: grad+vmap
      dims: {s: [3, 16], vmap.size: 5}
      settings: {vmap.in_axes: [1, 0], grad.by: b, grad.direction: reverse}
      inputs: {a: {file: baseline.witnesses/8a696ca71dcb5768.npz}, b: {file: baseline.witnesses/3c36243cf53573f3.npz}, tangent: {file: baseline.witnesses/e157b84f90e03b0e.npz}}
  - op: beta
    dtype: float64
    modes: [jit]
    kind: mismatch
    symptom: wrong NaN
    case_share: 0.19
    element_share: 0.15
    reason: A negative argument gives NaN or a wrong value when the other is 8 or more
    link: docs/findings.md#beta-a992
    witness:
      mode: jit
      dims: {s: []}
      inputs: {a: 0.0, b: 0.0}
  - op: beta
    dtype: float64
    modes: [jit]
    kind: mismatch
    symptom: inaccurate
    max_error: 3.5e+16
    case_share: 0.34
    element_share: 0.18
    reason: A negative argument gives NaN or a wrong value when the other is 8 or more
    link: docs/findings.md#beta-a992
    witness:
      mode: jit
      dims: {s: []}
      inputs: {a: 1.0, b: 10.0}
  - op: beta_cdf
    dtype: float32
    modes: [jit, eager, const, vmap]
    kind: mismatch
    symptom: inaccurate
    where:
      b: [-inf to 0.063, 1.1 to inf]
    max_error: 450
    case_share: 0.25
    element_share: 0.016
    reason: 'A small result is taken as 1 minus a large one, and may be negative'
    link: docs/findings.md#igammac-b9df
    witness:
      mode: jit
      dims: {s: []}
      inputs: {x: 0.32233912, loc: 1.4020545e-09, scale: 0.5, a: 0.82011676, b: 0.010000001}
  - op: beta_cdf
    dtype: float32
    modes: [grad]
    kind: mismatch
    symptom: inaccurate
    max_error: 220
    case_share: 0.014
    element_share: 0.027
    reason: 'A small result is taken as 1 minus a large one, and may be negative'
    link: docs/findings.md#igammac-b9df
    witness:
      mode: grad
      dims: {s: []}
      settings: {grad.by: loc, grad.direction: forward}
      inputs: {x: -6.2577845e-29, loc: -2.9343819e-05, scale: 0.56151587, a: 0.35184735, b: 835.90314, tangent: 1.0}
  - op: beta_logcdf
    dtype: float32
    modes: [jit, eager]
    kind: mismatch
    symptom: wrong infinity
    case_share: 0.063
    element_share: 0.0017
    reason: It takes the logarithm of a probability that is rounded next to 1
    link: docs/findings.md#gamma_logcdf-5867
    witness:
      mode: jit
      dims: {s: [33, 33]}
      inputs: {x: {shape: [33, 1], values: [-2.985087e-39, -2.4586932e-28, 6.930078e-38, -5.58e-42, 3.715292e-35, 1.0669648e-29, -1.5977809e-36, -1.0e-44, 2.5109583e-13, -0.0008978424, -5.842313e-12, 8.759901e-19, 1.29242e-40, 3.8677143e-05, 1.6375195e-21, 7.213135e-08, 5.714872e-27, -7.070163e-23, -2.0330888e-17, 1.345547e-10, -1.6768452e-06, -0.4805313, 2.41e-43, -8.558098e-34, 4.6882866e-16, -1.0899922e-14, -4.586296e-31, 3.0597798e-24, 1.9913086e-32, -1.3183913e-25, -3.791521e-20, -3.1305105e-09, 0.020741317]}, loc: {shape: [1, 33], values: [6.787953e-27, 4.27e-43, 3.404728e-24, -6.073088e-31, 1.3535163e-29, 2.14236e-40, -1.525679e-25, -2.4169277e-36, -9.624753e-15, -1.2115727e-33, 1.7080573e-21, -1.9205345e-17, -0.3042773, -4.82114e-39, -3.0440134e-28, 1.0739156e-37, -4.823408e-12, -2.417239e-09, 2.1569394e-13, 4.2996411e-16, 5.3837693e-35, 8.570058e-19, 2.6992836e-32, 5.4265733e-08, 1.0819371e-10, -2.0e-44, -1.211409e-06, 2.721512e-05, 0.013647629, -9.616e-42, -3.8321953e-20, -7.646496e-23, -0.0006071171]}, scale: {shape: [1, 33], values: [0.7188919, 1.5327188, 0.6322215, 0.8878299, 1.4688166, 1.1368275, 0.8165816, 0.5565704, 1.2918028, 1.1860372, 0.85159355, 0.782794, 1.4073633, 0.6057801, 0.7502308, 1.0457542, 1.3483586, 1.0038906, 1.7391174, 1.9675546, 1.8128144, 0.9639756, 0.68877745, 0.58056307, 1.5990696, 0.5122582, 1.8889601, 0.5338021, 1.6678691, 1.2376956, 1.0900664, 0.6598873, 0.9252906]}, a: {shape: [1, 33], values: [0.0130411405, 19.722591, 1.7229725, 4.885361, 227.59427, 645.8709, 3.4615185, 0.036956724, 0.026200822, 0.018393708, 113.2878, 0.21247299, 321.446, 79.62228, 918.5703, 6.9542985, 0.29976, 9.815894, 13.971349, 56.390152, 0.4268712, 1.210133, 0.05263962, 28.068657, 39.6277, 2.4314446, 0.14919207, 0.6022861, 457.2332, 159.98195, 0.8576072, 0.10575697, 0.07425384]}, b: {shape: [1, 33], values: [9.944535, 0.15114158, 40.147427, 654.3516, 4.949359, 14.14957, 0.053315636, 0.86858475, 0.30367923, 0.075223565, 463.03955, 1.7450083, 230.48712, 0.10711405, 930.2243, 0.6101648, 80.666885, 114.729065, 57.1082, 325.66574, 162.08148, 0.018633617, 0.02653757, 19.981163, 0.21519722, 3.5057516, 0.013208885, 0.43233985, 7.043087, 0.037439063, 2.463282, 1.2259711, 28.426392]}}
  - op: beta_logcdf
    dtype: float32
    modes: [jit, eager]
    kind: mismatch
    symptom: inaccurate
    max_error: 12000
    case_share: 0.5
    element_share: 0.068
    reason: It takes the logarithm of a probability that is rounded next to 1
    link: docs/findings.md#gamma_logcdf-5867
    witness:
      mode: jit
      dims: {s: [33, 33]}
      inputs: {x: {shape: [33, 1], values: [-2.985087e-39, -2.4586932e-28, 6.930078e-38, -5.58e-42, 3.715292e-35, 1.0669648e-29, -1.5977809e-36, -1.0e-44, 2.5109583e-13, -0.0008978424, -5.842313e-12, 8.759901e-19, 1.29242e-40, 3.8677143e-05, 1.6375195e-21, 7.213135e-08, 5.714872e-27, -7.070163e-23, -2.0330888e-17, 1.345547e-10, -1.6768452e-06, -0.4805313, 2.41e-43, -8.558098e-34, 4.6882866e-16, -1.0899922e-14, -4.586296e-31, 3.0597798e-24, 1.9913086e-32, -1.3183913e-25, -3.791521e-20, -3.1305105e-09, 0.020741317]}, loc: {shape: [1, 33], values: [6.787953e-27, 4.27e-43, 3.404728e-24, -6.073088e-31, 1.3535163e-29, 2.14236e-40, -1.525679e-25, -2.4169277e-36, -9.624753e-15, -1.2115727e-33, 1.7080573e-21, -1.9205345e-17, -0.3042773, -4.82114e-39, -3.0440134e-28, 1.0739156e-37, -4.823408e-12, -2.417239e-09, 2.1569394e-13, 4.2996411e-16, 5.3837693e-35, 8.570058e-19, 2.6992836e-32, 5.4265733e-08, 1.0819371e-10, -2.0e-44, -1.211409e-06, 2.721512e-05, 0.013647629, -9.616e-42, -3.8321953e-20, -7.646496e-23, -0.0006071171]}, scale: {shape: [1, 33], values: [0.7188919, 1.5327188, 0.6322215, 0.8878299, 1.4688166, 1.1368275, 0.8165816, 0.5565704, 1.2918028, 1.1860372, 0.85159355, 0.782794, 1.4073633, 0.6057801, 0.7502308, 1.0457542, 1.3483586, 1.0038906, 1.7391174, 1.9675546, 1.8128144, 0.9639756, 0.68877745, 0.58056307, 1.5990696, 0.5122582, 1.8889601, 0.5338021, 1.6678691, 1.2376956, 1.0900664, 0.6598873, 0.9252906]}, a: {shape: [1, 33], values: [0.0130411405, 19.722591, 1.7229725, 4.885361, 227.59427, 645.8709, 3.4615185, 0.036956724, 0.026200822, 0.018393708, 113.2878, 0.21247299, 321.446, 79.62228, 918.5703, 6.9542985, 0.29976, 9.815894, 13.971349, 56.390152, 0.4268712, 1.210133, 0.05263962, 28.068657, 39.6277, 2.4314446, 0.14919207, 0.6022861, 457.2332, 159.98195, 0.8576072, 0.10575697, 0.07425384]}, b: {shape: [1, 33], values: [9.944535, 0.15114158, 40.147427, 654.3516, 4.949359, 14.14957, 0.053315636, 0.86858475, 0.30367923, 0.075223565, 463.03955, 1.7450083, 230.48712, 0.10711405, 930.2243, 0.6101648, 80.666885, 114.729065, 57.1082, 325.66574, 162.08148, 0.018633617, 0.02653757, 19.981163, 0.21519722, 3.5057516, 0.013208885, 0.43233985, 7.043087, 0.037439063, 2.463282, 1.2259711, 28.426392]}}
  - op: beta_logcdf
    dtype: float32
    modes: [grad]
    kind: mismatch
    symptom: inaccurate
    max_error: 65
    case_share: 0.19
    element_share: 0.0038
    reason: It takes the logarithm of a probability that is rounded next to 1
    link: docs/findings.md#gamma_logcdf-5867
    witness:
      mode: grad
      dims: {s: [20, 14]}
      settings: {grad.by: loc, grad.direction: reverse}
      inputs: {x: {file: baseline.witnesses/e10b64775b871fce.npz}, loc: {file: baseline.witnesses/560befdfaadc733e.npz}, scale: {file: baseline.witnesses/45d16fdf77567300.npz}, a: {file: baseline.witnesses/29db8d120e545e24.npz}, b: {file: baseline.witnesses/bec04f2440e72c53.npz}, tangent: {file: baseline.witnesses/344608cca8a60524.npz}}
  - op: beta_logsf
    dtype: float32
    modes: [jit, eager]
    kind: mismatch
    symptom: inaccurate
    where:
      expected: [-inf to -1.1e-41]
    max_error: 170000
    case_share: 0.82
    element_share: 0.099
    reason: It takes the logarithm of a probability that is rounded next to 1
    link: docs/findings.md#gamma_logcdf-5867
    witness:
      mode: eager
      dims: {s: []}
      inputs: {x: 2.2449632e-07, loc: -0.0006278438, scale: 1.5798765, a: 22.770205, b: 835.2474}
  - op: beta_logsf
    dtype: float32
    modes: [grad]
    kind: mismatch
    symptom: inaccurate
    max_error: 680000
    case_share: 0.025
    element_share: 0.025
    reason: It takes the logarithm of a probability that is rounded next to 1
    link: docs/findings.md#gamma_logcdf-5867
    witness:
      mode: grad
      dims: {s: [18, 23]}
      settings: {grad.by: loc, grad.direction: reverse}
      inputs: {x: {file: baseline.witnesses/6653bf834bd569b1.npz}, loc: {file: baseline.witnesses/6835a7cca3c6a348.npz}, scale: {file: baseline.witnesses/953b98d930974ef4.npz}, a: {file: baseline.witnesses/8eab5fa4ad08093f.npz}, b: {shape: [1, 23], values: [1.0041527, 0.9889163, 0.9894654, 1.0142484, 1.0079936, 0.9927957, 0.9973218, 1.0024033, 0.9980832, 0.9942623, 1.0074128, 0.9911697, 0.9917304, 0.9923688, 1.0057061, 1.0078645, 1.0111477, 1.0046748, 1.0083988, 0.9862222, 1.0004066, 1.0111631, 1.0073326]}, tangent: {shape: [18, 23], fill: 1.0, at: [105, 120, 146, 151], values: [0.291578, -0.677851, -0.35005656, 0.8003807]}}
  - op: beta_sf
    dtype: float32
    modes: [jit, eager, const]
    kind: mismatch
    symptom: inaccurate
    max_error: 220000
    case_share: 0.25
    element_share: 0.027
    reason: 'It takes 1 - x, so a small x counts as 0'
    link: docs/findings.md#beta_sf-8edc
    witness:
      mode: jit
      dims: {s: []}
      inputs: {x: 2.8450414e-10, loc: 7.480635e-30, scale: 1.0100236, a: 0.04019689, b: 0.11136278}
  - op: beta_sf
    dtype: float32
    modes: [grad]
    kind: mismatch
    symptom: wrong infinity
    case_share: 0.04
    element_share: 0.04
    reason: 'It takes 1 - x, so a small x counts as 0'
    link: docs/findings.md#beta_sf-8edc
    witness:
      mode: grad
      dims: {s: [33]}
      settings: {grad.by: scale, grad.direction: forward}
      inputs: {x: [9.2781e-41, 3.3870357e-16, -1.201805e-06, -1.7760583e-28, 1.178126e-21, 7.63998e-30, 5.211238e-08, -4.016e-42, -0.3456214, 1.4251676e-32, -1.1544923e-36, -4.1812426e-12, 2.1968747e-24, -0.00064448424, 4.0965963e-27, -2.2413702e-09, 1.74e-43, -2.722754e-20, -7.0e-45, 2.7904221e-05, 6.317448e-19, -3.3157418e-31, -6.1880167e-34, -7.803167e-15, 2.6595307e-35, -5.0895927e-23, 4.9656665e-38, 0.014935336, -1.4570669e-17, 1.8154974e-13, -2.1534e-39, 9.7284424e-11, -9.509616e-26], loc: [-2.7761846e-17, 3.1200883e-13, -1.1031206e-22, 0.01968063, -1.3929102e-14, 6.2258065e-16, -6.988027e-12, 9.86697e-27, -0.4422514, 2.4786877e-21, -2.1994882e-25, 1.5636252e-10, 1.9684897e-29, -3.5054495e-09, -8.747856e-31, 7.8334886e-35, -1.7582946e-06, 1.2422675e-18, -3.4807762e-36, -2.8e-44, -6.944154e-39, -0.0008818601, 1.5625114e-37, 3.9269716e-32, 7.8360465e-08, 6.22e-43, -5.533447e-20, 3.11645e-40, -4.3861523e-28, -1.3855e-41, -1.7448899e-33, 4.945525e-24, 3.9270304e-05], scale: [1.5055213, 1.44265, 1.5708413, 0.80220985, 0.5245842, 0.6764672, 1.7088276, 0.5468371, 1.7814939, 1.215652, 1.1650244, 0.62094206, 1.9341725, 1.0278337, 1.1168454, 0.7368898, 0.76893765, 0.7060663, 0.5703144, 1.6386101, 1.8566089, 0.87242734, 0.9093726, 0.64809245, 0.50355566, 0.59501606, 0.9475423, 1.0711153, 1.3242536, 0.98693633, 1.2687284, 0.8367064, 1.3822274], a: [0.7905786, 0.13748045, 0.39348492, 2.2399633, 1.5884035, 4.5003505, 104.47879, 296.01898, 147.33397, 0.5549277, 0.034060817, 847.3119, 594.7547, 6.4119263, 1.1149043, 3.1913564, 12.882509, 18.166166, 36.49847, 421.73502, 0.016953755, 0.012017816, 0.06843004, 25.882788, 0.048514325, 0.09747439, 209.91072, 52.00203, 0.27620882, 9.041778, 0.19584383, 0.024146175, 73.33105], b: [0.7688612, 0.033142645, 6.2361007, 0.016497387, 287.9188, 0.53988934, 0.04717871, 71.328255, 143.30612, 0.06658283, 8.795601, 50.578735, 3.1037912, 12.529467, 0.0947923, 824.18317, 35.502636, 0.023481084, 0.26873305, 410.21518, 1.5447947, 204.17305, 578.4654, 0.13376431, 1.0846536, 101.62108, 25.173922, 2.1791143, 4.3779573, 17.671032, 0.19045793, 0.38266963, 0.01168663], tangent: [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]}
  - op: beta_sf
    dtype: float32
    modes: [grad]
    kind: mismatch
    symptom: inaccurate
    max_error: 30000
    case_share: 0.13
    element_share: 0.0054
    reason: 'It takes 1 - x, so a small x counts as 0'
    link: docs/findings.md#beta_sf-8edc
    witness:
      mode: grad
      dims: {s: [33]}
      settings: {grad.by: scale, grad.direction: forward}
      inputs: {x: [9.2781e-41, 3.3870357e-16, -1.201805e-06, -1.7760583e-28, 1.178126e-21, 7.63998e-30, 5.211238e-08, -4.016e-42, -0.3456214, 1.4251676e-32, -1.1544923e-36, -4.1812426e-12, 2.1968747e-24, -0.00064448424, 4.0965963e-27, -2.2413702e-09, 1.74e-43, -2.722754e-20, -7.0e-45, 2.7904221e-05, 6.317448e-19, -3.3157418e-31, -6.1880167e-34, -7.803167e-15, 2.6595307e-35, -5.0895927e-23, 4.9656665e-38, 0.014935336, -1.4570669e-17, 1.8154974e-13, -2.1534e-39, 9.7284424e-11, -9.509616e-26], loc: [-2.7761846e-17, 3.1200883e-13, -1.1031206e-22, 0.01968063, -1.3929102e-14, 6.2258065e-16, -6.988027e-12, 9.86697e-27, -0.4422514, 2.4786877e-21, -2.1994882e-25, 1.5636252e-10, 1.9684897e-29, -3.5054495e-09, -8.747856e-31, 7.8334886e-35, -1.7582946e-06, 1.2422675e-18, -3.4807762e-36, -2.8e-44, -6.944154e-39, -0.0008818601, 1.5625114e-37, 3.9269716e-32, 7.8360465e-08, 6.22e-43, -5.533447e-20, 3.11645e-40, -4.3861523e-28, -1.3855e-41, -1.7448899e-33, 4.945525e-24, 3.9270304e-05], scale: [1.5055213, 1.44265, 1.5708413, 0.80220985, 0.5245842, 0.6764672, 1.7088276, 0.5468371, 1.7814939, 1.215652, 1.1650244, 0.62094206, 1.9341725, 1.0278337, 1.1168454, 0.7368898, 0.76893765, 0.7060663, 0.5703144, 1.6386101, 1.8566089, 0.87242734, 0.9093726, 0.64809245, 0.50355566, 0.59501606, 0.9475423, 1.0711153, 1.3242536, 0.98693633, 1.2687284, 0.8367064, 1.3822274], a: [0.7905786, 0.13748045, 0.39348492, 2.2399633, 1.5884035, 4.5003505, 104.47879, 296.01898, 147.33397, 0.5549277, 0.034060817, 847.3119, 594.7547, 6.4119263, 1.1149043, 3.1913564, 12.882509, 18.166166, 36.49847, 421.73502, 0.016953755, 0.012017816, 0.06843004, 25.882788, 0.048514325, 0.09747439, 209.91072, 52.00203, 0.27620882, 9.041778, 0.19584383, 0.024146175, 73.33105], b: [0.7688612, 0.033142645, 6.2361007, 0.016497387, 287.9188, 0.53988934, 0.04717871, 71.328255, 143.30612, 0.06658283, 8.795601, 50.578735, 3.1037912, 12.529467, 0.0947923, 824.18317, 35.502636, 0.023481084, 0.26873305, 410.21518, 1.5447947, 204.17305, 578.4654, 0.13376431, 1.0846536, 101.62108, 25.173922, 2.1791143, 4.3779573, 17.671032, 0.19045793, 0.38266963, 0.01168663], tangent: [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]}
  - op: betabinom_logpmf
    dtype: float32
    modes: [jit, eager, const]
    kind: mismatch
    symptom: wrong infinity
    where:
      loc: [-inf to 1, nan]
    case_share: 0.57
    element_share: 0.15
    reason: 'A count that is not a whole number has a probability, which may exceed 1'
    link: docs/findings.md#binom_pmf-8f13
    witness:
      mode: jit
      dims: {s: []}
      attrs: {fraction: 0.5}
      inputs: {k: 890, loc: -1, n: 907, a: 0.24662036, b: 128.00005}
  - op: betabinom_logpmf
    dtype: float32
    modes: [grad]
    kind: mismatch
    symptom: wrong NaN
    case_share: 0.022
    element_share: 0.051
    reason: 'A count that is not a whole number has a probability, which may exceed 1'
    link: docs/findings.md#binom_pmf-8f13
    witness:
      mode: grad
      dims: {s: []}
      attrs: {fraction: 0.5}
      settings: {grad.by: a, grad.direction: reverse}
      inputs: {k: 39, loc: 1, n: 2, a: 1.0, b: 8.0, tangent: 1.0}
  - op: betabinom_logpmf
    dtype: float32
    modes: [grad]
    kind: mismatch
    symptom: inaccurate
    max_error: 5.7e+47
    case_share: 0.63
    element_share: 0.39
    reason: 'A count that is not a whole number has a probability, which may exceed 1'
    link: docs/findings.md#binom_pmf-8f13
    witness:
      mode: grad
      dims: {s: []}
      attrs: {fraction: 0.5}
      settings: {grad.by: a, grad.direction: reverse}
      inputs: {k: 813, loc: -1, n: 843, a: 0.8190347, b: 2.8326135, tangent: -0.6315894}
  - op: betabinom_logpmf
    dtype: float32
    modes: [grad, grad+vmap]
    kind: mismatch
    symptom: inaccurate
    where:
      by_element: [false]
    max_error: 1.3e+90
    case_share: 0.63
    element_share: 0.39
    reason: 'A count that is not a whole number has a probability, which may exceed 1'
    link: docs/findings.md#binom_pmf-8f13
    witness:
      mode: grad
      dims: {s: []}
      attrs: {fraction: 0.5}
      settings: {grad.by: a, grad.direction: reverse}
      inputs: {k: 813, loc: -1, n: 843, a: 0.8190347, b: 2.8326135, tangent: -0.6315894}
  - op: betabinom_pmf
    dtype: float32
    modes: [jit, eager]
    kind: mismatch
    symptom: inaccurate
    max_error: 7.2e+44
    case_share: 1
    element_share: 0.46
    reason: 'A count that is not a whole number has a probability, which may exceed 1'
    link: docs/findings.md#binom_pmf-8f13
    witness:
      mode: jit
      dims: {s: [3, 4]}
      attrs: {fraction: 0.5}
      inputs: {k: {shape: [3, 4], values: [-1, 230, 0, 0, 3, 0, 0, 0, 0, 12, 0, 0]}, loc: [-1, 2, 0, 0], n: {shape: [3, 4], values: [714, 958, 11, 618, 304, 648, 511, 359, 329, 793, 175, 398]}, a: 12.636074, b: {shape: [3, 4], values: [0.08696218, 0.1350841, 0.13615596, 0.06907735, 0.047759946, 0.068921424, 0.09433409, 0.016938267, 0.079770975, 0.049637444, 0.015848683, 0.12026167]}}
  - op: betabinom_pmf
    dtype: float32
    modes: [grad]
    kind: mismatch
    symptom: wrong NaN
    case_share: 0.5
    element_share: 0.096
    reason: 'A count that is not a whole number has a probability, which may exceed 1'
    link: docs/findings.md#binom_pmf-8f13
    witness:
      mode: grad
      dims: {s: []}
      attrs: {fraction: 0.5}
      settings: {grad.by: a, grad.direction: reverse}
      inputs: {k: 1000, loc: 1, n: 0, a: 2.0, b: 2.0, tangent: -1.0}
  - op: betabinom_pmf
    dtype: float32
    modes: [grad]
    kind: mismatch
    symptom: inaccurate
    max_error: 2.3e+45
    case_share: 1
    element_share: 0.25
    reason: 'A count that is not a whole number has a probability, which may exceed 1'
    link: docs/findings.md#binom_pmf-8f13
    witness:
      mode: grad
      dims: {s: []}
      attrs: {fraction: 0.5}
      settings: {grad.by: a, grad.direction: reverse}
      inputs: {k: 214, loc: -2, n: 436, a: 11.412422, b: 0.21402097, tangent: 1.0}
  - op: betainc
    dtype: bfloat16
    modes: [jit]
    kind: mismatch
    symptom: wrong NaN
    where:
      extremity: [310000 to inf]
    case_share: 0.32
    element_share: 0.13
    reason: The factor in front is the exponential of large terms that cancel
    link: docs/findings.md#igamma-19a4
    witness:
      mode: jit
      dims: {s: []}
      inputs: {a: 1.0, b: 5.0e+36, x: 0.0}
  - op: betainc
    dtype: bfloat16
    modes: [jit]
    kind: mismatch
    symptom: inaccurate
    max_error: 2.4e+47
    case_share: 0.22
    element_share: 0.019
    reason: 'A small result is taken as 1 minus a large one, and may be negative'
    link: docs/findings.md#igammac-b9df
    witness:
      mode: jit
      dims: {s: []}
      inputs: {a: 0.291, b: 4.67e-37, x: 0.656}
  - op: betainc
    dtype: float16
    modes: [jit]
    kind: mismatch
    symptom: inaccurate
    max_error: 280
    case_share: 0.007
    element_share: 0.005
    reason: 'A small result is taken as 1 minus a large one, and may be negative'
    link: docs/findings.md#igammac-b9df
    witness:
      mode: jit
      dims: {s: []}
      inputs: {a: 0.0006614, b: 24600.0, x: 6.56e-06}
  - op: betainc
    dtype: float32
    modes: [sharded, jit, eager]
    kind: mismatch
    symptom: wrong NaN
    case_share: 0.019
    element_share: 0.075
    reason: The factor in front is the exponential of large terms that cancel
    link: docs/findings.md#igamma-19a4
    witness:
      mode: sharded
      dims: {s: [2, 1]}
      settings: {sharded.parts: 3, sharded.axes: [0, -1, -2, 0]}
      inputs: {a: [1.1754944e-38], b: {shape: [2, 1], values: [3.4028235e+38, 0.0]}, x: {shape: [2, 1], values: [-0.0, 1.0]}}
  - op: betainc
    dtype: float32
    modes: [sharded, jit, eager]
    kind: mismatch
    symptom: inaccurate
    max_error: 2.7e+63
    case_share: 0.019
    element_share: 0.013
    reason: 'A small result is taken as 1 minus a large one, and may be negative'
    link: docs/findings.md#igammac-b9df
    witness:
      mode: sharded
      dims: {s: [2, 1]}
      settings: {sharded.parts: 3, sharded.axes: [0, -1, -2, 0]}
      inputs: {a: [1.1754944e-38], b: {shape: [2, 1], values: [1.0, 1.1754944e-38]}, x: {shape: [2, 1], values: [-0.0, 0.0]}}
  - op: betainc
    dtype: float32
    modes: [grad]
    kind: mismatch
    symptom: wrong NaN
    case_share: 0.19
    element_share: 0.028
    reason: 'A branch that is not taken, or a step that overflows, makes it NaN or infinite'
    link: docs/findings.md#spence-e5fb
    witness:
      mode: grad
      dims: {s: []}
      settings: {grad.by: x, grad.direction: forward}
      inputs: {a: 3.4028235e+38, b: 0.0, x: 0.0067123584, tangent: 1.0}
  - op: betainc
    dtype: float32
    modes: [grad]
    kind: mismatch
    symptom: wrong infinity
    case_share: 0.063
    element_share: 0.00035
    reason: 'A branch that is not taken, or a step that overflows, makes it NaN or infinite'
    link: docs/findings.md#spence-e5fb
    witness:
      mode: grad
      dims: {s: []}
      settings: {grad.by: x, grad.direction: reverse}
      inputs: {a: 421.95917, b: 121392210.0, x: 1.8516346e-06, tangent: 1.0}
  - op: betainc
    dtype: float32
    modes: [grad]
    kind: mismatch
    symptom: inaccurate
    max_error: 2.4e+78
    case_share: 0.19
    element_share: 0.012
    reason: The factor in front is the exponential of large terms that cancel
    link: docs/findings.md#igamma-19a4
    witness:
      mode: grad
      dims: {s: []}
      settings: {grad.by: x, grad.direction: forward}
      inputs: {a: 1.0, b: 6512475.0, x: 9.272488e-16, tangent: 1.0}
  - op: betainc
    dtype: float64
    modes: [jit]
    kind: mismatch
    symptom: wrong NaN
    where:
      extremity: [7.6e140 to inf]
    case_share: 0.38
    element_share: 0.062
    reason: The factor in front is the exponential of large terms that cancel
    link: docs/findings.md#igamma-19a4
    witness:
      mode: jit
      dims: {s: []}
      inputs: {a: 1.7976931348623157e+308, b: 1.0, x: 1.0}
  - op: betainc
    dtype: float64
    modes: [jit]
    kind: mismatch
    symptom: inaccurate
    max_error: 1.7e+308
    case_share: 0.63
    element_share: 0.049
    reason: 'A small result is taken as 1 minus a large one, and may be negative'
    link: docs/findings.md#igammac-b9df
    witness:
      mode: jit
      dims: {s: []}
      inputs: {a: 4.4407395459329655e-219, b: 7.589102395121294e-145, x: 2.2048788426803076e-146}
  - op: betaln
    dtype: bfloat16
    modes: [jit]
    kind: mismatch
    symptom: wrong NaN
    case_share: 0.41
    element_share: 0.34
    reason: A negative argument gives NaN or a wrong value when the other is 8 or more
    link: docs/findings.md#beta-a992
    witness:
      mode: jit
      dims: {s: []}
      inputs: {a: 0.0, b: 0.0}
  - op: betaln
    dtype: bfloat16
    modes: [jit]
    kind: mismatch
    symptom: inaccurate
    max_error: 9.2e+16
    case_share: 0.071
    element_share: 0.014
    reason: A negative argument gives NaN or a wrong value when the other is 8 or more
    link: docs/findings.md#beta-a992
    witness:
      mode: jit
      dims: {s: []}
      inputs: {a: 5.0e+29, b: 7.0e+29}
  - op: betaln
    dtype: float16
    modes: [jit]
    kind: mismatch
    symptom: wrong NaN
    case_share: 0.3
    element_share: 0.32
    reason: A negative argument gives NaN or a wrong value when the other is 8 or more
    link: docs/findings.md#beta-a992
    witness:
      mode: jit
      dims: {s: []}
      inputs: {a: 10000.0, b: 10000.0}
  - op: betaln
    dtype: float16
    modes: [jit]
    kind: mismatch
    symptom: wrong infinity
    case_share: 0.079
    element_share: 0.033
    reason: A negative argument gives NaN or a wrong value when the other is 8 or more
    link: docs/findings.md#beta-a992
    witness:
      mode: jit
      dims: {s: []}
      inputs: {a: -0.03, b: -20.97}
  - op: betaln
    dtype: float16
    modes: [jit]
    kind: mismatch
    symptom: inaccurate
    max_error: 61
    case_share: 0.063
    element_share: 0.063
    reason: A negative argument gives NaN or a wrong value when the other is 8 or more
    link: docs/findings.md#beta-a992
    witness:
      mode: jit
      dims: {s: []}
      inputs: {a: -164.6, b: 1.0}
  - op: betaln
    dtype: float64
    modes: [jit]
    kind: mismatch
    symptom: wrong NaN
    case_share: 0.44
    element_share: 0.3
    reason: A negative argument gives NaN or a wrong value when the other is 8 or more
    link: docs/findings.md#beta-a992
    witness:
      mode: jit
      dims: {s: []}
      inputs: {a: 0.0, b: 0.0}
  - op: betaln
    dtype: float64
    modes: [jit]
    kind: mismatch
    symptom: inaccurate
    max_error: 190000000000.0
    case_share: 0.29
    element_share: 0.17
    reason: A negative argument gives NaN or a wrong value when the other is 8 or more
    link: docs/findings.md#beta-a992
    witness:
      mode: jit
      dims: {s: []}
      inputs: {a: 10.0, b: 1.0}
  - op: bincount
    dtype: int8
    modes: [jit]
    kind: error
    symptom: error
    message: 'OverflowError: Python integer out of bounds for int'
    case_share: 0.38
    element_share: 1
    reason: 'An axis too long for the index''s dtype is refused, although the index is in range'
    link: docs/findings.md#gather_by_any_integer-1944
    witness:
      mode: jit
      dims: {n: 0}
      attrs: {length: 140}
      inputs: {x: []}
  - op: binom_logpmf
    dtype: float32
    modes: [grad, grad+vmap]
    kind: mismatch
    symptom: inaccurate
    where:
      expected: [-1 to 1]
    max_error: 5.9e+85
    case_share: 0.18
    element_share: 0.41
    reason: 'A count that is not a whole number has a probability, which may exceed 1'
    link: docs/findings.md#binom_pmf-8f13
    witness:
      mode: grad
      dims: {s: []}
      attrs: {fraction: 0.5}
      settings: {grad.by: p, grad.direction: reverse}
      inputs: {k: -1, loc: -1, n: 0, p: 0.6288318, tangent: 1.0}
  - op: binom_logpmf
    dtype: float32
    modes: [grad]
    kind: mismatch
    symptom: inaccurate
    where:
      by_element: [false]
    max_error: 3.5e+82
    case_share: 0.18
    element_share: 0.41
    reason: 'A count that is not a whole number has a probability, which may exceed 1'
    link: docs/findings.md#binom_pmf-8f13
    witness:
      mode: grad
      dims: {s: []}
      attrs: {fraction: 0.5}
      settings: {grad.by: p, grad.direction: reverse}
      inputs: {k: -1, loc: -1, n: 0, p: 0.6288318, tangent: 1.0}
  - op: binom_pmf
    dtype: float32
    modes: [grad, grad+vmap]
    kind: mismatch
    symptom: wrong NaN
    case_share: 0.0066
    element_share: 0.046
    reason: 'A count that is not a whole number has a probability, which may exceed 1'
    link: docs/findings.md#binom_pmf-8f13
    witness:
      mode: grad
      dims: {s: []}
      attrs: {fraction: 0.5}
      settings: {grad.by: p, grad.direction: forward}
      inputs: {k: 0, loc: 0, n: 0, p: 0.0, tangent: 1.0}
  - op: binom_pmf
    dtype: float32
    modes: [grad, grad+vmap]
    kind: mismatch
    symptom: inaccurate
    where:
      fraction: ["0.5"]
    max_error: 9.8e+78
    case_share: 0.0065
    element_share: 0.25
    reason: 'A count that is not a whole number has a probability, which may exceed 1'
    link: docs/findings.md#binom_pmf-8f13
    witness:
      mode: grad
      dims: {s: []}
      attrs: {fraction: 0.5}
      settings: {grad.by: p, grad.direction: reverse}
      inputs: {k: 1, loc: 1, n: 0, p: 1.1920929e-07, tangent: 0.6913177}
  - op: boxcox
    dtype: bfloat16
    modes: [jit]
    kind: mismatch
    symptom: wrong NaN
    where:
      power: [-inf to -4.6e18, 1.1e15 to inf, nan]
    case_share: 0.0069
    element_share: 0.012
    reason: 'The power overflows, or its logarithm underflows, before the division'
    link: docs/findings.md#boxcox-abbd
    witness:
      mode: jit
      dims: {s: [2]}
      inputs: {x: [0.0, 2.0], power: [1.0e+38]}
  - op: boxcox
    dtype: bfloat16
    modes: [jit]
    kind: mismatch
    symptom: wrong infinity
    where:
      extremity: [11 to inf]
      power: [-1.9e8 to -5.4e-8, 6.7 to 2.1e8, nan]
    case_share: 0.04
    element_share: 0.0057
    reason: 'The power overflows, or its logarithm underflows, before the division'
    link: docs/findings.md#boxcox-abbd
    witness:
      mode: jit
      dims: {s: []}
      inputs: {x: 1.14, power: 700.0}
  - op: boxcox
    dtype: bfloat16
    modes: [jit]
    kind: mismatch
    symptom: inaccurate
    where:
      extremity: [7.7e25 to inf]
      power: [-8.3e-25 to 2.1e-7]
    max_error: 3.8e+39
    case_share: 0.079
    element_share: 0.021
    reason: 'The power overflows, or its logarithm underflows, before the division'
    link: docs/findings.md#boxcox-abbd
    witness:
      mode: jit
      dims: {s: []}
      inputs: {x: 2.0, power: 1.2e-38}
  - op: boxcox
    dtype: float16
    modes: [jit]
    kind: mismatch
    symptom: wrong NaN
    case_share: 0.0069
    element_share: 0.0003
    reason: 'The power overflows, or its logarithm underflows, before the division'
    link: docs/findings.md#boxcox-abbd
    witness:
      mode: jit
      dims: {s: [2]}
      inputs: {x: [1.136, 0.01498], power: [-6.0e-08]}
  - op: boxcox
    dtype: float16
    modes: [jit]
    kind: mismatch
    symptom: wrong infinity
    where:
      expected: [-160000 to 2.4e52, nan]
    case_share: 0.21
    element_share: 0.044
    reason: 'The power overflows, or its logarithm underflows, before the division'
    link: docs/findings.md#boxcox-abbd
    witness:
      mode: jit
      dims: {s: [2]}
      inputs: {x: [1.136, 0.01498], power: [-6.0e-08]}
  - op: boxcox
    dtype: float16
    modes: [jit]
    kind: mismatch
    symptom: inaccurate
    where:
      power: [-0.00064 to 0.00019]
      extremity: [16000 to inf]
    max_error: 700
    case_share: 0.11
    element_share: 0.047
    reason: 'The power overflows, or its logarithm underflows, before the division'
    link: docs/findings.md#boxcox-abbd
    witness:
      mode: jit
      dims: {s: []}
      inputs: {x: 2.0, power: 1.0e-07}
  - op: boxcox
    dtype: float64
    modes: [jit]
    kind: mismatch
    symptom: wrong NaN
    where:
      power: [-inf to -5.8e281, 3.7e283 to inf, nan]
    case_share: 0.063
    element_share: 0.007
    reason: 'The power overflows, or its logarithm underflows, before the division'
    link: docs/findings.md#boxcox-abbd
    witness:
      mode: jit
      dims: {s: [2]}
      inputs: {x: [0.0, 2.0], power: [5.0e+307]}
  - op: boxcox
    dtype: float64
    modes: [jit]
    kind: mismatch
    symptom: wrong infinity
    where:
      expected: [-inf to -7.1e249, 2.4e288 to inf, nan]
    case_share: 0.094
    element_share: 0.00061
    reason: 'The power overflows, or its logarithm underflows, before the division'
    link: docs/findings.md#boxcox-abbd
    witness:
      mode: jit
      dims: {s: []}
      inputs: {x: 0.204, power: -450.0}
  - op: boxcox
    dtype: float64
    modes: [jit]
    kind: mismatch
    symptom: inaccurate
    where:
      power: [-1.1e-283 to 2.7e-287]
      extremity: [2.4e288 to inf]
    max_error: 200000000000000.0
    case_share: 0.059
    element_share: 0.0079
    reason: 'The power overflows, or its logarithm underflows, before the division'
    link: docs/findings.md#boxcox-abbd
    witness:
      mode: jit
      dims: {s: []}
      inputs: {x: 2.0, power: 3.0e-308}
  - op: boxcox1p
    dtype: bfloat16
    modes: [jit]
    kind: mismatch
    symptom: wrong NaN
    case_share: 0.0065
    element_share: 0.006
    reason: 'The power overflows, or its logarithm underflows, before the division'
    link: docs/findings.md#boxcox-abbd
    witness:
      mode: jit
      dims: {s: [2]}
      inputs: {x: [0.0, 1.0], power: [1.0e+38]}
  - op: boxcox1p
    dtype: bfloat16
    modes: [jit]
    kind: mismatch
    symptom: wrong infinity
    where:
      power: [-inf to -1.5, 6.1 to inf, nan]
    case_share: 0.052
    element_share: 0.0047
    reason: 'The power overflows, or its logarithm underflows, before the division'
    link: docs/findings.md#boxcox-abbd
    witness:
      mode: jit
      dims: {s: []}
      inputs: {x: 5.0, power: 50.0}
  - op: boxcox1p
    dtype: bfloat16
    modes: [jit]
    kind: mismatch
    symptom: inaccurate
    where:
      extremity: [1.1e15 to inf]
    max_error: 2.4e+75
    case_share: 0.11
    element_share: 0.039
    reason: 'The power overflows, or its logarithm underflows, before the division'
    link: docs/findings.md#boxcox-abbd
    witness:
      mode: jit
      dims: {s: []}
      inputs: {x: 1.0, power: 1.2e-38}
  - op: boxcox1p
    dtype: float16
    modes: [jit]
    kind: mismatch
    symptom: wrong NaN
    case_share: 0.0079
    element_share: 0.059
    reason: 'The power overflows, or its logarithm underflows, before the division'
    link: docs/findings.md#boxcox-abbd
    witness:
      mode: jit
      dims: {s: [2, 64]}
      inputs: {x: {shape: [2, 1], values: [0.05542, -0.08527]}, power: {file: baseline.witnesses/a0ad2a7649abf1e2.npz}}
  - op: boxcox1p
    dtype: float16
    modes: [jit]
    kind: mismatch
    symptom: wrong infinity
    case_share: 0.22
    element_share: 0.081
    reason: 'The power overflows, or its logarithm underflows, before the division'
    link: docs/findings.md#boxcox-abbd
    witness:
      mode: jit
      dims: {s: [2, 64]}
      inputs: {x: {shape: [2, 1], values: [0.05542, -0.08527]}, power: {file: baseline.witnesses/a0ad2a7649abf1e2.npz}}
  - op: boxcox1p
    dtype: float16
    modes: [jit]
    kind: mismatch
    symptom: inaccurate
    where:
      extremity: [120 to inf]
      power: [-2 to 8]
    max_error: 440
    case_share: 0.11
    element_share: 0.068
    reason: 'The power overflows, or its logarithm underflows, before the division'
    link: docs/findings.md#boxcox-abbd
    witness:
      mode: jit
      dims: {s: [2, 64]}
      inputs: {x: {shape: [2, 1], values: [0.05542, -0.08527]}, power: {file: baseline.witnesses/a0ad2a7649abf1e2.npz}}
  - op: boxcox1p
    dtype: float64
    modes: [jit]
    kind: mismatch
    symptom: wrong NaN
    where:
      power: [-inf to -5.9e284, 9.5e285 to inf, nan]
    case_share: 0.016
    element_share: 0.0088
    reason: 'The power overflows, or its logarithm underflows, before the division'
    link: docs/findings.md#boxcox-abbd
    witness:
      mode: jit
      dims: {s: [2]}
      inputs: {x: [0.0, 1.0], power: [5.0e+307]}
  - op: boxcox1p
    dtype: float64
    modes: [jit]
    kind: mismatch
    symptom: wrong infinity
    where:
      expected: [-inf to -2.2e46, 5.1e148 to inf, nan]
    case_share: 0.099
    element_share: 0.00059
    reason: 'The power overflows, or its logarithm underflows, before the division'
    link: docs/findings.md#boxcox-abbd
    witness:
      mode: jit
      dims: {s: []}
      inputs: {x: 120.0, power: 149.0}
  - op: boxcox1p
    dtype: float64
    modes: [jit]
    kind: mismatch
    symptom: inaccurate
    where:
      extremity: [4.2e124 to inf]
      x: [-inf to -5.4e-312, 5.4e-312 to 1.5e8]
    max_error: 190000000000000.0
    case_share: 0.12
    element_share: 0.084
    reason: 'The power overflows, or its logarithm underflows, before the division'
    link: docs/findings.md#boxcox-abbd
    witness:
      mode: jit
      dims: {s: []}
      inputs: {x: 1.0e-297, power: 1.0e-11}
  - op: cast_from_4_bits
    dtype: float4_e2m1fn
    modes: [jit]
    kind: mismatch
    symptom: wrong value
    where:
      x: [-inf to -4.3, 4.3 to inf]
    max_error: 1.6e+17
    case_share: 0.11
    element_share: 0.13
    reason: A cast from float4_e2m1fn to int32 saturates at the largest value
    link: docs/findings.md#cast_from_4_bits-3c4c
    witness:
      mode: jit
      dims: {s: []}
      attrs: {to: int32}
      inputs: {x: 6.0}
  - op: cast_through_float
    dtype: float64
    modes: [jit]
    kind: mismatch
    symptom: inaccurate
    where:
      x: [-27 to -0.003, 0.00031 to 0.097]
    max_error: 2300000000000000.0
    case_share: 0.0079
    element_share: 0.0014
    reason: A cast from float64 to bfloat16 rounds twice
    link: docs/findings.md#cast_through_float-a47a
    witness:
      mode: jit
      dims: {shape: []}
      attrs: {via: bfloat16}
      inputs: {x: -1.5898437147699815}
  - op: cast_through_float
    dtype: float64
    modes: [jit]
    kind: mismatch
    symptom: inaccurate
    where:
      x: [-33000 to -58, 58 to 17000]
    max_error: 2300000000000000.0
    case_share: 0.0079
    element_share: 0.0014
    reason: A cast from float64 to bfloat16 rounds twice
    link: docs/findings.md#cast_through_float-a47a
    witness:
      mode: jit
      dims: {shape: []}
      attrs: {via: bfloat16}
      inputs: {x: 1021.9999999999999}
  - op: cauchy_cdf
    dtype: float32
    modes: [jit, eager, const, vmap]
    kind: mismatch
    symptom: inaccurate
    where:
      expected: [-inf to 0.0036]
    max_error: 4.5e+36
    case_share: 0.75
    element_share: 0.25
    reason: 'It adds 1/2 to an arctangent, so the tail is lost, and may be negative'
    link: docs/findings.md#cauchy_cdf-c6e4
    witness:
      mode: jit
      dims: {s: []}
      inputs: {x: -2000.0, loc: 0.0, scale: 0.1}
  - op: cauchy_sf
    dtype: float32
    modes: [jit, eager, const, vmap, layout, donate]
    kind: mismatch
    symptom: inaccurate
    where:
      expected: [-inf to 0.0024]
    max_error: 4.5e+36
    case_share: 0.57
    element_share: 0.25
    reason: 'It adds 1/2 to an arctangent, so the tail is lost, and may be negative'
    link: docs/findings.md#cauchy_cdf-c6e4
    witness:
      mode: const
      dims: {s: []}
      settings: {const.inputs: [loc, scale]}
      inputs: {x: 2.3728118e+22, loc: 0.0, scale: 10.582041}
  - op: cbrt
    dtype: bfloat16
    modes: [jit]
    kind: mismatch
    symptom: inaccurate
    where:
      x: [-4.8e-38 to -4.94066e-324, 4.94066e-324 to 4.8e-38]
    max_error: 230
    case_share: 0.15
    element_share: 0.063
    reason: A subnormal gives an unrelated number
    link: docs/findings.md#cbrt-5a56
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: 1.0e-38}
  - op: chi2_logcdf
    dtype: float32
    modes: [jit, eager, const]
    kind: mismatch
    symptom: inaccurate
    where:
      expected: [-0.39 to -6e-64]
    max_error: 20000
    case_share: 0.63
    element_share: 0.18
    reason: It takes the logarithm of a probability that is rounded next to 1
    link: docs/findings.md#gamma_logcdf-5867
    witness:
      mode: jit
      dims: {s: [22]}
      inputs: {x: [2.9999998, -2.9999998, 1.0000004, 2.999115, -2.9999993, 3.402823e+38, 3.5241709, -0.5, -inf, -2.084095, -2.0000005, inf, 3.4028235e+38, -0.50000024, -0.50000006, -0.99999964, -3.0000145, -1.0000001, -2.029952, 0.99999976, 0.99997675, -1.9999998], loc: [0.06540877, -1.0e-45, -1.0e-45, 4.0e-45, -3.3958943e-06, -1.0e-45, 0.2232189, 1.0e-45, -0.00086120324, 0.0020982125, -2.0834432e-05, -0.00042787808, 3.0e-45, -1.0e-45, -1.0e-45, -0.00049123453, 3.0e-45, 0.110103995, -0.015554649, -3.747273e-05, 1.0e-45, 2.8630557e-05], scale: [1.0000004, 1.0064551, 1.0, 0.99999964, 1.0, 0.99999964, 1.0000004, 0.9998671, 1.0383036, 0.56142277, 1.0000001, 1.0000055, 0.9999994, 1.229964, 1.0024312, 1.0000001, 0.9166738, 1.0016702, 0.99999964, 0.94544935, 0.99999964, 0.99999976], df: [0.010000001, 0.010000001, 0.010000001, 0.010000001, 0.010000001, 0.010000001, 0.010000001, 0.010000001, 0.010281805, 0.010000001, 0.010000001, 0.010000001, 0.010000001, 0.010000001, 0.08250142, 0.010000001, 0.010000001, 0.010000001, 0.010000001, 0.010000001, 0.010000001, 0.010000001]}
  - op: chi2_logpdf
    dtype: float32
    modes: [jit, eager, const, vmap, layout, donate, sharded]
    kind: mismatch
    symptom: wrong NaN
    case_share: 0.19
    element_share: 0.063
    reason: 'With 2 degrees of freedom, it is NaN at 0'
    link: docs/findings.md#chi2_logpdf-5ca0
    witness:
      mode: sharded
      dims: {s: [0, 2]}
      settings: {sharded.parts: 2, sharded.axes: [-2, 0, -1, -2, -1]}
      inputs: {x: {shape: [1, 2], values: [0.0, 7.0]}, loc: {shape: [1, 2], values: [0.0, 7.0]}, scale: {shape: [1, 2], values: [2.0, 4.0]}, df: {shape: [1, 2], values: [0.010000001, 2.0]}}
  - op: chi2_logsf
    dtype: float32
    modes: [jit]
    kind: mismatch
    symptom: inaccurate
    where:
      expected: [-20 to -1.2, -0.0051 to -4.2e-50]
    max_error: 15000
    case_share: 0.63
    element_share: 0.04
    reason: It takes the logarithm of a probability that is rounded next to 1
    link: docs/findings.md#gamma_logcdf-5867
    witness:
      mode: jit
      dims: {s: [7, 4]}
      inputs: {x: [0.5], loc: {shape: [7, 4], values: [-1.0e-45, -1.543815, 1.4003927, -0.4967923, -0.4245553, -0.5018717, 1.280316, 1.2262921, -0.8623851, -1.4008235, 0.03328437, -0.16496009, 0.22633834, -0.3026472, 0.64309895, 0.059220478, -0.17453066, 0.8423288, -0.14052643, -1.3690643, -0.33926234, -1.2698019, 1.13276, 0.14747119, 1.3565705, 0.94438505, 0.95398515, -0.0898256]}, scale: {shape: [7, 4], values: [0.001, 0.001, 0.7304843, 0.001, 0.001, 0.001, 0.001, 0.001, 0.001, 0.001, 0.001, 0.001, 0.001, 0.001, 0.001, 0.001, 0.001, 0.001, 0.001, 0.001, 0.001, 0.001, 0.001, 0.001, 0.001, 0.001, 0.001, 0.001]}, df: 1000.0}
  - op: chi2_logsf
    dtype: float32
    modes: [grad]
    kind: mismatch
    symptom: inaccurate
    max_error: 260
    case_share: 0.19
    element_share: 0.022
    reason: It takes the logarithm of a probability that is rounded next to 1
    link: docs/findings.md#gamma_logcdf-5867
    witness:
      mode: grad
      dims: {s: [32, 6]}
      settings: {grad.by: x, grad.direction: reverse}
      inputs: {x: {file: baseline.witnesses/d8cd04ed5205f543.npz}, loc: {file: baseline.witnesses/a54ab37233468dea.npz}, scale: {file: baseline.witnesses/1e30c5a652ef7c5b.npz}, df: {file: baseline.witnesses/ca3dc69a73302c09.npz}, tangent: {file: baseline.witnesses/d2b2b28d51e01527.npz}}
  - op: chi2_pdf
    dtype: float32
    modes: [jit, eager, const, vmap, layout, donate, sharded]
    kind: mismatch
    symptom: wrong NaN
    case_share: 0.063
    element_share: 0.019
    reason: 'With 2 degrees of freedom, it is NaN at 0'
    link: docs/findings.md#chi2_logpdf-5ca0
    witness:
      mode: eager
      dims: {s: []}
      inputs: {x: -1.1920929e-07, loc: -1.1920929e-07, scale: 1.0, df: 2.0}
  - op: chi2_sf
    dtype: float32
    modes: [jit, eager, const]
    kind: mismatch
    symptom: inaccurate
    max_error: 150
    case_share: 0.19
    element_share: 0.028
    reason: 'A small result is taken as 1 minus a large one, and may be negative'
    link: docs/findings.md#igammac-b9df
    witness:
      mode: eager
      dims: {s: []}
      inputs: {x: 0.97613966, loc: 0.0, scale: 0.97613966, df: 0.017335657}
  - op: cholesky_of_a_triangle
    dtype: float32
    modes: [grad]
    kind: mismatch
    symptom: inaccurate
    max_error: 33000
    case_share: 1
    element_share: 0.44
    reason: It depends on the triangle that the function never reads
    link: docs/findings.md#cholesky_of_a_triangle-116a
    witness:
      mode: grad
      dims: {n: 3}
      attrs: {lower: false}
      settings: {grad.by: a, grad.direction: forward}
      inputs: {a: {shape: [3, 3], values: [314653640000.0, 9.186997e-31, 409568870000.0, 9.186997e-31, 848361860.0, -4.4924328e-10, 409568870000.0, -4.4924328e-10, 535404940000.0]}, tangent: {shape: [3, 3], values: [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]}}
  - op: comb
    dtype: bfloat16
    modes: [jit]
    kind: mismatch
    symptom: wrong NaN
    where:
      n: [1.2e30 to inf, nan]
      extremity: [8.1e31 to inf]
      k: [-4 to inf, nan]
    case_share: 0.071
    element_share: 0.063
    reason: 'It subtracts log-gammas, which cancel for a large n'
    link: docs/findings.md#comb-83c9
    witness:
      mode: jit
      dims: {s: []}
      inputs: {n: 5.0e+36, k: 0.0}
  - op: comb
    dtype: bfloat16
    modes: [jit]
    kind: mismatch
    symptom: wrong infinity
    where:
      n: [120 to inf, nan]
      extremity: [510 to inf]
    case_share: 0.032
    element_share: 0.016
    reason: 'It subtracts log-gammas, which cancel for a large n'
    link: docs/findings.md#comb-83c9
    witness:
      mode: jit
      dims: {s: []}
      inputs: {n: 20000000000000.0, k: 3.0}
  - op: comb
    dtype: bfloat16
    modes: [jit]
    kind: mismatch
    symptom: inaccurate
    where:
      n: [0.5 to inf]
    max_error: 8.8e+49
    case_share: 0.13
    element_share: 0.13
    reason: 'It subtracts log-gammas, which cancel for a large n'
    link: docs/findings.md#comb-83c9
    witness:
      mode: jit
      dims: {s: []}
      inputs: {n: 50.0, k: 1.0}
  - op: comb
    dtype: float16
    modes: [jit]
    kind: mismatch
    symptom: wrong NaN
    where:
      n: [660 to inf, nan]
      extremity: [460 to inf]
      k: [-6.2e-5 to inf, nan]
    case_share: 0.11
    element_share: 0.063
    reason: 'It subtracts log-gammas, which cancel for a large n'
    link: docs/findings.md#comb-83c9
    witness:
      mode: jit
      dims: {s: []}
      inputs: {n: 10000.0, k: 0.0}
  - op: comb
    dtype: float16
    modes: [jit]
    kind: mismatch
    symptom: wrong infinity
    case_share: 0.016
    element_share: 0.016
    reason: 'It subtracts log-gammas, which cancel for a large n'
    link: docs/findings.md#comb-83c9
    witness:
      mode: jit
      dims: {s: []}
      inputs: {n: 5000.0, k: 2.0}
  - op: comb
    dtype: float16
    modes: [jit]
    kind: mismatch
    symptom: inaccurate
    where:
      n: [0.27 to inf]
      k: [-0.00019 to 370]
    max_error: 870
    case_share: 0.079
    element_share: 0.014
    reason: 'It subtracts log-gammas, which cancel for a large n'
    link: docs/findings.md#comb-83c9
    witness:
      mode: jit
      dims: {s: []}
      inputs: {n: 500.0, k: 0.1}
  - op: comb
    dtype: float64
    modes: [jit]
    kind: mismatch
    symptom: wrong NaN
    where:
      n: [4.1e239 to inf, nan]
      extremity: [8.4e270 to inf]
      k: [-0.13 to inf, nan]
    case_share: 0.071
    element_share: 0.067
    reason: 'It subtracts log-gammas, which cancel for a large n'
    link: docs/findings.md#comb-83c9
    witness:
      mode: jit
      dims: {s: []}
      inputs: {n: 5.0e+305, k: 0.0}
  - op: comb
    dtype: float64
    modes: [jit]
    kind: mismatch
    symptom: wrong infinity
    where:
      n: [0.84 to inf, nan]
    case_share: 0.024
    element_share: 0.012
    reason: 'It subtracts log-gammas, which cancel for a large n'
    link: docs/findings.md#comb-83c9
    witness:
      mode: jit
      dims: {s: []}
      inputs: {n: 2.0e+16, k: 20.0}
  - op: comb
    dtype: float64
    modes: [jit]
    kind: mismatch
    symptom: inaccurate
    where:
      k: [4.94066e-324 to inf]
      n: [-0.00014 to inf]
    max_error: 3.5e+44
    case_share: 0.055
    element_share: 0.042
    reason: 'It subtracts log-gammas, which cancel for a large n'
    link: docs/findings.md#comb-83c9
    witness:
      mode: jit
      dims: {s: []}
      inputs: {n: 200.0, k: 0.1}
  - op: conv
    dtype: complex64
    modes: [jit]
    kind: mismatch
    symptom: wrong infinity
    case_share: 0.024
    element_share: 0.028
    reason: 'It takes three real convolutions, of sums of the parts that overflow'
    link: docs/findings.md#conv-929a
    witness:
      mode: jit
      dims: {n: 1, ci: 1, co: 1, s: [1], k: [1]}
      attrs: {stride: [1], dilation: [1], padding: SAME}
      inputs: {x: {shape: [1, 1, 1], values: [-1.7447586e-26-1.5684565e-30j]}, w: {shape: [1, 1, 1], values: [-2.6828084e+35-3.4028235e+38j]}}
  - op: conv2d_nhwc
    dtype: complex128
    modes: [jit]
    kind: mismatch
    symptom: wrong infinity
    case_share: 0.0079
    element_share: 0.038
    reason: 'It takes three real convolutions, of sums of the parts that overflow'
    link: docs/findings.md#conv-929a
    witness:
      mode: jit
      dims: {n: 1, ci: 1, co: 1, s: [1, 1], k: [1, 1]}
      attrs: {stride: [1, 1], dilation: [1, 2], padding: SAME}
      inputs: {x: {shape: [1, 1, 1, 1], values: [1.7976931348623157e+308+0.0j]}, w: {shape: [1, 1, 1, 1], values: [-0.5+0.5727460939634939j]}}
  - op: conv2d_nhwc
    dtype: complex64
    modes: [jit]
    kind: mismatch
    symptom: wrong infinity
    where:
      elements: [720 to inf]
    case_share: 0.016
    element_share: 7.5e-05
    reason: 'It takes three real convolutions, of sums of the parts that overflow'
    link: docs/findings.md#conv-929a
    witness:
      mode: jit
      dims: {n: 3, ci: 4, co: 1, s: [9, 14], k: [1, 4]}
      attrs: {stride: [2, 1], dilation: [3, 2], padding: SAME}
      inputs: {x: {file: baseline.witnesses/a69c2d5436ebe042.npz}, w: {shape: [1, 4, 4, 1], values: [-9.22337e+18-4.3137803j, 1.6776528e+37-4.3137803j, 16785006.0-4.3137803j, -1.5707961-0.1954318j, -128.00015-0.1954318j, 6.283168-0.1954318j, 1.8446742e+19-4.3137803j, -4294965800.0-0.1954318j, 87.336525-0.1954318j, 128.03581-0.1954318j, -8388608.0-0.1954318j, -127.97193-0.1954318j, -9.223622e+18-0.1954318j, 1.0842389e-19-4.3137803j, 8388607.0-0.1954318j, -130.27892-4.3137803j]}}
  - op: conv_batch_groups
    dtype: complex64
    modes: [jit]
    kind: mismatch
    symptom: wrong NaN
    where:
      x.has_nan: [true]
    case_share: 0.0077
    element_share: 0.0077
    reason: 'It takes three real convolutions, of sums of the parts that overflow'
    link: docs/findings.md#conv-929a
    witness:
      mode: jit
      dims: {n: 2, ci: 3, co: 2, s: [2], k: [2]}
      attrs: {stride: [1], dilation: [1], padding: SAME, g: 3}
      inputs: {x: {shape: [6, 3, 2], values: [-89.61966-1.1920929e-07j, -85.199974+1.1920929e-07j, -85.36171+0.5j, -91.13394-1.0j, -85.200584+0.5j, -89.90364-1.1920929e-07j, -90.195984+3.4028235e+38j, -82.05117+1e-45j, -91.92607+nanj, -90.031075-1.1754944e-38j, -86.041534+2.0j, -87.14477-0.0j, -87.08627-1.0j, -93.04603+0.0j, -85.325096+0.0j, -91.74391+1.1754944e-38j, -83.58672+1.1754944e-38j, -84.86414-0.0j, -91.77963+nanj, -90.519585+1.0j, -91.10591-1.0j, -86.71803-0.5j, -81.4864-1.0j, -91.29518-1.1920929e-07j, -88.71939+3.4028235e+38j, -86.66508+2.0j, -83.75499+0.0j, -92.11291-0.0j, -87.941124+1.1754944e-38j, -85.74109+2.0j, -82.71373+1.1754944e-38j, -82.410385+nanj, -83.818+nanj, -91.11726-1e-45j, -90.069756-3.4028235e+38j, -83.14535+1.1920929e-07j]}, w: {shape: [6, 3, 2], values: [3.4028235e+38-1e-45j, -2.0+3.4028235e+38j, -3.4028235e+38-3.4028235e+38j, -3.4028235e+38-3.4028235e+38j, 0.0+3.4028235e+38j, 0.5-1.0j, -1e-45-0.5j, 0.0-0.0j, -1.0+1.1920929e-07j, 2.0+1.1754944e-38j, -0.0+2.0j, -3.4028235e+38-3.4028235e+38j, -2.0-1.1754944e-38j, -3.4028235e+38-1.0j, -1.0+3.4028235e+38j, -3.4028235e+38+2.0j, 0.0+1.1920929e-07j, 1e-45-1.1754944e-38j, 3.4028235e+38+1.1754944e-38j, -3.4028235e+38-3.4028235e+38j, 0.0-0.0j, -0.0+0.0j, -3.4028235e+38+1.1920929e-07j, 0.0-3.4028235e+38j, 3.4028235e+38-1.0j, 1e-45-1e-45j, 1.1754944e-38-3.4028235e+38j, 2.0+1e-45j, -0.0+0.5j, -1e-45-1.0j, -3.4028235e+38+0.5j, 1e-45-3.4028235e+38j, -0.5-1.1754944e-38j, -0.0+1.1754944e-38j, 3.4028235e+38-0.0j, 1e-45+3.4028235e+38j]}}
  - op: conv_batch_groups
    dtype: complex64
    modes: [jit]
    kind: mismatch
    symptom: wrong infinity
    case_share: 0.0079
    element_share: 0.0037
    reason: 'It takes three real convolutions, of sums of the parts that overflow'
    link: docs/findings.md#conv-929a
    witness:
      mode: jit
      dims: {n: 3, ci: 1, co: 3, s: [1, 1, 1], k: [1, 3, 1]}
      attrs: {stride: [2, 2, 2], dilation: [1, 1, 2], padding: SAME, g: 3}
      inputs: {x: {shape: [9, 1, 1, 1, 1], values: [-1.7905142-3.456956j, 0.5078138-2.568067j, inf-1.6791781j, 1e-45-0.79028916j, 0.99999964+0.0985997j, -0.9992868+0.98748857j, 2.9999752+1.8763775j, -3.0000005+2.7652664j, 0.9999999+3.6541553j]}, w: {shape: [9, 1, 1, 3, 1], values: [3.4028233e+38-9.169375j, 0.5000002-8.9224615j, -0.500014-8.675549j, -1.0000004-6.947153j, -2.9999995-6.7002397j, -2.0261953-6.4533257j, -1.0000001-4.724931j, 0.99999964-4.4780173j, -0.9999999-4.231104j, 6.084723e+31-2.5027087j, -3.2320721e+38-2.255795j, -1.0-2.0088816j, 6.13969e+35-0.28048643j, 4.056482e+31-0.03357284j, 0.00048710543+0.21334074j, -4.679271e-06+1.9417357j, -1.0+2.1886494j, -0.49999994+2.4355628j, 0.9997824+4.163958j, 3.402823e+38+4.4108715j, -1.0000001+4.6577854j, -2.9999855+6.3861804j, 0.5+6.633094j, 1.0000002+6.8800073j, 3.402664e+38+8.608402j, 3.4028235e+38+8.855316j, -3.0000002+9.10223j]}}
  - op: conv_feature_groups
    dtype: complex128
    modes: [jit]
    kind: mismatch
    symptom: wrong NaN
    case_share: 0.016
    element_share: 0.063
    reason: 'It takes three real convolutions, of sums of the parts that overflow'
    link: docs/findings.md#conv-929a
    witness:
      mode: jit
      dims: {n: 1, ci: 1, co: 1, s: [1], k: [1]}
      attrs: {stride: [1], dilation: [1], padding: SAME, g: 2}
      inputs: {x: {shape: [1, 2, 1], values: [0.0+nanj, 0.0+0.0j]}, w: {shape: [2, 1, 1], values: [0.0+0.0j, 0.0+0.0j]}}
  - op: conv_feature_groups
    dtype: complex128
    modes: [jit]
    kind: mismatch
    symptom: wrong infinity
    where:
      x.largest: [510 to inf]
    case_share: 0.016
    element_share: 0.021
    reason: 'It takes three real convolutions, of sums of the parts that overflow'
    link: docs/findings.md#conv-929a
    witness:
      mode: jit
      dims: {n: 1, ci: 2, co: 1, s: [1], k: [1]}
      attrs: {stride: [1], dilation: [1], padding: SAME, g: 4}
      inputs: {x: {shape: [1, 8, 1], values: [-0.33219874125003057+2.0j, -0.6571530986299585+nanj, -0.5852471602680317-1.7976931348623157e+308j, -0.6252407696949751+0.0j, -0.6625194214815564+2.0j, -0.7802891503851899+1.7976931348623157e+308j, -0.9423410825443649+nanj, -0.2965375065968541-0.0j]}, w: {shape: [4, 2, 1], values: [0.5021292253804122+0.6371849815697977j, 0.7235587129805735+0.6418635847845107j, 0.46876335519346857+0.4517110504227362j, 0.9656415526515374+0.6858011513428627j, 0.8013432701521184+0.951645202438743j, 0.3957200604586609+0.6219317763669396j, 0.4395586764236268+0.45973505579273677j, 0.7995830934701151+0.683821530951814j]}}
  - op: conv_feature_groups
    dtype: complex64
    modes: [jit]
    kind: mismatch
    symptom: wrong NaN
    case_share: 0.016
    element_share: 0.0032
    reason: 'It takes three real convolutions, of sums of the parts that overflow'
    link: docs/findings.md#conv-929a
    witness:
      mode: jit
      dims: {n: 1, ci: 1, co: 1, s: [1, 1, 1], k: [1, 1, 2]}
      attrs: {stride: [1, 3, 3], dilation: [2, 1, 2], padding: SAME, g: 3}
      inputs: {x: {shape: [1, 3, 1, 1, 1], values: [0.11699525-20.31973j, -1.2385131+4.1284466j, 1.1918627+4.190438j]}, w: {shape: [3, 1, 1, 1, 2], values: [-1.19393685e-33+0.0j, -9.2154446e+36+1.1754944e-38j, -1.4443186e+18+1.1920929e-07j, -3.246519e-38-0.0j, -792157.94+3.4028235e+38j, -5.0201864e+37+3.4028235e+38j]}}
  - op: conv_feature_groups
    dtype: complex64
    modes: [jit]
    kind: mismatch
    symptom: wrong infinity
    case_share: 0.024
    element_share: 0.0031
    reason: 'It takes three real convolutions, of sums of the parts that overflow'
    link: docs/findings.md#conv-929a
    witness:
      mode: jit
      dims: {n: 2, ci: 2, co: 16, s: [1], k: [3]}
      attrs: {stride: [1], dilation: [1], padding: SAME, g: 4}
      inputs: {x: {shape: [2, 8, 1], values: [2.0-1.1754944e-38j, 3.4028235e+38+0.5j, -1e-45-1.1920929e-07j, 1.1920929e-07-0.5j, -1.0+0.0j, -3.4028235e+38-0.5j, 3.4028235e+38-0.0j, -3.4028235e+38-0.0j, -inf-0.5j, 1.1754944e-38+1.1754944e-38j, 0.0+0.5j, -1.1754944e-38+nanj, -1.1920929e-07+0.0j, 1.1920929e-07-3.4028235e+38j, -1.1920929e-07-infj, -inf+1.1920929e-07j]}, w: {file: baseline.witnesses/2f796c951e784eee.npz}}
  - op: conv_feature_groups
    dtype: float32
    modes: [sharded]
    kind: error
    symptom: error
    message: 'JaxRuntimeError: INVALID_ARGUMENT: Expected output feature dimension'
    where:
      ci: [8 to inf]
    case_share: 0.5
    element_share: 1
    reason: Groups that are split unevenly are mixed up
    link: docs/findings.md#conv_feature_groups-185c
    witness:
      mode: sharded
      dims: {n: 1, ci: 17, co: 1, s: [3], k: [1]}
      attrs: {stride: [1], dilation: [1], padding: VALID, g: 2}
      settings: {sharded.parts: 2, sharded.axes: [0, -1, 0], sharded.further_axes: 2, sharded.further_turns: [1, 0, 0, -1, null, 0], sharded.reversed: true}
      inputs: {x: {file: baseline.witnesses/83d28ec315091458.npz}, w: {shape: [2, 17, 1], values: [-11.512977, -3.706264, 4.6679688, 7.955481, 2.3758388, -12.680716, -12.354422, -0.97529274, 2.860798, -10.486238, -11.398572, 9.141652, -9.728183, -1.8704396, 8.9933, -1.5057083, 1.0547283, 9.665292, 6.775584, -7.075613, -3.3567414, -10.6655445, 11.113947, 11.0118, 8.820095, 6.653274, 12.276424, 2.6066732, -2.7041998, -1.2040721, 5.613362, -3.9748492, -1.7579379, -6.7704206]}}
  - op: conv_feature_groups
    dtype: float32
    modes: [sharded]
    kind: mismatch
    symptom: wrong NaN
    where:
      x.smallest: [0 to 0.0051]
      extremity: [2.1e37 to inf]
    case_share: 0.023
    element_share: 0.023
    reason: Groups that are split unevenly are mixed up
    link: docs/findings.md#conv_feature_groups-185c
    witness:
      mode: sharded
      dims: {n: 1, ci: 4, co: 2, s: [2, 1], k: [1, 1]}
      attrs: {stride: [1, 3], dilation: [1, 1], padding: VALID, g: 2}
      settings: {sharded.parts: 2, sharded.axes: [0, 1, -2]}
      inputs: {x: {shape: [1, 8, 2, 1], values: [-0.12132345, -8.8540026e+21, -4.5530788e+27, -1.9996022e+23, 3.5906292e+32, -4740461000000000.0, -1.8073914e-26, -469836000.0, -28550.771, -2.176986e-27, 2.4368566e+22, 8.7670534e-29, 2.65654e+23, -4.579859e+23, 9.126972e-26, -8.988222e+28]}, w: {shape: [4, 4, 1, 1], values: [-8.135723e+36, -2.8339969e-08, 2.7342871e+32, -3.1175386e-12, 7.3644745e+37, 108519.08, -2.9766543e-11, -1.8298332e+38, 1.1406614e-20, -1.9391167e+16, -1.1868936e+16, 0.00039967598, -9.9041415e-08, -1.8833446e+30, 3.27e-43, -1.7206297e+22]}}
  - op: conv_feature_groups
    dtype: float32
    modes: [sharded]
    kind: mismatch
    symptom: wrong infinity
    where:
      x.smallest: [0 to 0.00098]
      x.largest: [4.8e24 to inf]
      extremity: [2.1e37 to inf]
    case_share: 0.023
    element_share: 0.023
    reason: Groups that are split unevenly are mixed up
    link: docs/findings.md#conv_feature_groups-185c
    witness:
      mode: sharded
      dims: {n: 1, ci: 4, co: 2, s: [2, 1], k: [1, 1]}
      attrs: {stride: [1, 3], dilation: [1, 1], padding: VALID, g: 2}
      settings: {sharded.parts: 2, sharded.axes: [0, 1, -2]}
      inputs: {x: {shape: [1, 8, 2, 1], values: [-0.12132345, -8.8540026e+21, -4.5530788e+27, -1.9996022e+23, 3.5906292e+32, -4740461000000000.0, -1.8073914e-26, -469836000.0, -28550.771, -2.176986e-27, 2.4368566e+22, 8.7670534e-29, 2.65654e+23, -4.579859e+23, 9.126972e-26, -8.988222e+28]}, w: {shape: [4, 4, 1, 1], values: [-8.135723e+36, -2.8339969e-08, 2.7342871e+32, -3.1175386e-12, 7.3644745e+37, 108519.08, -2.9766543e-11, -1.8298332e+38, 1.1406614e-20, -1.9391167e+16, -1.1868936e+16, 0.00039967598, -9.9041415e-08, -1.8833446e+30, 3.27e-43, -1.7206297e+22]}}
  - op: conv_feature_groups
    dtype: float32
    modes: [sharded]
    kind: mismatch
    symptom: inaccurate
    max_error: 1.9e+55
    case_share: 0.022
    element_share: 0.022
    reason: Groups that are split unevenly are mixed up
    link: docs/findings.md#conv_feature_groups-185c
    witness:
      mode: sharded
      dims: {n: 1, ci: 3, co: 2, s: [1, 1], k: [1, 1]}
      attrs: {stride: [1, 3], dilation: [1, 1], padding: VALID, g: 2}
      settings: {sharded.parts: 2, sharded.axes: [0, 1, -2]}
      inputs: {x: {shape: [1, 6, 1, 1], values: [-71.533516, -0.10999526, 1.93979e-40, 1.216379e+22, -2.7339296e+35, 1.4901809e-05]}, w: {shape: [4, 3, 1, 1], values: [-2.8339969e-08, 2.7342871e+32, -3.1175386e-12, 108519.08, -2.9766543e-11, -1.8298332e+38, -1.9391167e+16, -1.1868936e+16, 0.00039967598, -1.8833446e+30, 3.27e-43, -1.7206297e+22]}}
  - op: conv_general
    dtype: complex128
    modes: [jit]
    kind: mismatch
    symptom: wrong infinity
    case_share: 0.0079
    element_share: 0.00032
    reason: 'It takes three real convolutions, of sums of the parts that overflow'
    link: docs/findings.md#conv-929a
    witness:
      mode: jit
      dims: {n: 2, ci: 2, co: 3, s: [1], k: [2]}
      attrs: {stride: [1], spread: [3], dilation: [1], lo: [3], hi: [0]}
      inputs: {x: {shape: [2, 2, 1], values: [2.9999999999877147-2.968283077350631j, -0.9999999999999998+1.7976931348623157e+308j, -2.000000000000001-0.9999999990359792j, 1.9999999999999991+0.5j]}, w: {shape: [3, 2, 2], values: [-0.4999999999986893-0.1297574874456826j, -1.0000000000000007-1.263375978917687j, -0.4999999999999999-0.19249305977904868j, 1.0000000000000002+0.39663145228369384j, 1.0037638515448262+0.7295162633008165j, -0.49999999999999967-1.0220536806811598j, -1e-323+0.8365797951650963j, 1.018779657754764-1.7146663376901063j, 0.9999324857753386+1.7493633671100328j, 1.6899140502190528-0.1421907336787802j, -1.7976931348623157e+308+1.267863362037657j, -0.5000000000000003-0.6488365611733465j]}}
  - op: conv_general
    dtype: complex64
    modes: [jit]
    kind: mismatch
    symptom: wrong NaN
    where:
      x.has_inf: [true]
    case_share: 0.024
    element_share: 0.03
    reason: 'It takes three real convolutions, of sums of the parts that overflow'
    link: docs/findings.md#conv-929a
    witness:
      mode: jit
      dims: {n: 2, ci: 2, co: 1, s: [2], k: [2]}
      attrs: {stride: [1], spread: [1], dilation: [1], lo: [2], hi: [0]}
      inputs: {x: {shape: [2, 2, 2], values: [nan-1.1920929e-07j, -1.0+nanj, -1.1754944e-38-1.1920929e-07j, -1.0-1.1754944e-38j, -1.1754944e-38+nanj, 1e-45-infj, -0.0-infj, nan-infj]}, w: {shape: [1, 2, 2], values: [3.4028235e+38-3.4028235e+38j, -0.0+1.1754944e-38j, -1.0-0.5j, -3.4028235e+38+0.0j]}}
  - op: conv_general
    dtype: complex64
    modes: [jit]
    kind: mismatch
    symptom: wrong infinity
    case_share: 0.0079
    element_share: 1.1e-05
    reason: 'It takes three real convolutions, of sums of the parts that overflow'
    link: docs/findings.md#conv-929a
    witness:
      mode: jit
      dims: {n: 3, ci: 1, co: 1, s: [1, 1, 2], k: [2, 1, 2]}
      attrs: {stride: [1, 2, 1], spread: [3, 3, 3], dilation: [2, 1, 2], lo: [4, 0, 1], hi: [0, 1, 4]}
      inputs: {x: {shape: [3, 1, 1, 1, 2], values: [-3.4028227e+38-1.6962496j, 23.000002+4295059500.0j, -126.29055-127.999985j, -9.223365e+18+6.2831845j, -87.336205-6.300512j, -4.7123847+1.0486488e+19j]}, w: {shape: [1, 1, 2, 1, 2], values: [-15.942387-4.7009425j, 17085676.0-126.00003j, -127.99999+6.2750335j, 1.8444584e+19-1.9801556e+19j]}}
  - op: conv_padded
    dtype: complex64
    modes: [jit]
    kind: mismatch
    symptom: wrong NaN
    case_share: 0.0079
    element_share: 0.021
    reason: 'With 8 channels, cropping one edge and padding the other reads data where zeros belong'
    link: docs/findings.md#conv_padded-8e05
    witness:
      mode: jit
      dims: {n: 1, ci: 1, co: 1, s: [5, 2], k: [2, 2]}
      attrs: {stride: [1, 1], lanes: 1, lo: [-1, 3], hi: [-2, 3]}
      inputs: {x: {shape: [1, 5, 2, 1], values: [2.039077e+19+0.06514272j, 1.6580106e+19+0.073642954j, 1.3729751e+19+0.14956413j, 1.9462e+19+0.07647075j, 2.3154314e+19+0.003822579j, 1.9606969e+19+0.016606662j, 1.9360867e+19-0.19641607j, 2.0452445e+19+0.2459341j, 2.1475874e+19-0.04215076j, 1.02786e+19-0.08177936j]}, w: {shape: [2, 2, 1, 1], values: [0.9739339-2.652359e+38j, -1.5162429-3.2215515e+38j, -3.4028235e+38-2.6517015e+38j, -0.68564963-1.9349743e+38j]}}
  - op: conv_padded
    dtype: complex64
    modes: [jit]
    kind: mismatch
    symptom: wrong infinity
    case_share: 0.0079
    element_share: 0.0004
    reason: 'With 8 channels, cropping one edge and padding the other reads data where zeros belong'
    link: docs/findings.md#conv_padded-8e05
    witness:
      mode: jit
      dims: {n: 2, ci: 1, co: 1, s: [2, 3], k: [2, 1]}
      attrs: {stride: [1, 1], lanes: 1, lo: [3, 0], hi: [1, 3]}
      inputs: {x: {shape: [2, 2, 3, 1], values: [1.7698987-0.26820168j, -0.8936956+0.21954729j, 0.5787831-2.6397617j, 1.3832123+1.1682442j, -0.6975521-1.8024906j, -0.28397202-0.74351335j, 0.21075524-0.9171067j, -1.0703907+0.9412657j, -1.9884967+2.3769903j, 1.0224526+0.16716552j, -1.4511954-0.052522916j, 0.04538566-0.01663452j]}, w: {shape: [2, 1, 1, 1], values: [-3.4028235e+38-0.103720166j, -0.37151954+0.12779777j]}}
  - op: conv_transpose
    dtype: complex128
    modes: [jit]
    kind: mismatch
    symptom: wrong infinity
    case_share: 0.0079
    element_share: 0.00048
    reason: 'It takes three real convolutions, of sums of the parts that overflow'
    link: docs/findings.md#conv-929a
    witness:
      mode: jit
      dims: {n: 1, ci: 1, co: 3, s: [1, 3], k: [3, 3]}
      attrs: {stride: [2, 1]}
      inputs: {x: {shape: [1, 1, 1, 3], values: [inf+0.0j, 0.08463980759289441+0.0j, -0.07952902765254644+0.0j]}, w: {shape: [1, 3, 3, 3], values: [15.024704977666962-5e-324j, -12.410954203190006+2.2250738585072014e-308j, -14.761393687907896-2.2250738585072014e-308j, 5.244874623213574+2.2250738585072014e-308j, -2.6277351344819833+2.0j, 3.2045874212873606-1.7976931348623157e+308j, -4.99711155120125+0.0j, 4.287195695319708-2.220446049250313e-16j, 15.095548184073994-0.0j, -1.7431924359605016-0.0j, -3.127641937380574+1.7976931348623157e+308j, -1.2218525401631108+2.2250738585072014e-308j, 6.251879627441977-2.220446049250313e-16j, -14.294185652462065-0.5j, 5.722561891913104+0.0j, -9.205896219174454+2.220446049250313e-16j, 8.635540982193653-2.220446049250313e-16j, 1.8608945836104573+0.0j, 18.74826868807788-1.7976931348623157e+308j, 7.017521238207614+2.220446049250313e-16j, -6.947139850217049+0.0j, 22.733950263717656-0.0j, 1.3947166975903358-0.0j, -3.024730796197556+0.5j, -10.54142420377837-1.0j, 3.9715456515872343+2.0j, -1.7976931348623157e+308+1.7976931348623157e+308j]}}
  - op: conv_transpose
    dtype: complex64
    modes: [jit]
    kind: mismatch
    symptom: wrong NaN
    where:
      w.smallest: [0 to 1.2e-8]
      w.largest: [7.3e19 to inf]
    case_share: 0.032
    element_share: 0.035
    reason: 'It takes three real convolutions, of sums of the parts that overflow'
    link: docs/findings.md#conv-929a
    witness:
      mode: jit
      dims: {n: 1, ci: 1, co: 1, s: [2, 1, 1], k: [1, 2, 1]}
      attrs: {stride: [1, 2, 1]}
      inputs: {x: {shape: [1, 1, 2, 1, 1], values: [0.0+0.15221883j, 1.0+0.030464437j]}, w: {shape: [1, 1, 1, 2, 1], values: [6.4073753e+32-3.4028235e+38j, 1.7095752e-12-0.046183456j]}}
  - op: conv_transpose
    dtype: complex64
    modes: [jit]
    kind: mismatch
    symptom: wrong infinity
    where:
      x.largest: [8.1e31 to inf]
    case_share: 0.04
    element_share: 0.0041
    reason: 'It takes three real convolutions, of sums of the parts that overflow'
    link: docs/findings.md#conv-929a
    witness:
      mode: jit
      dims: {n: 1, ci: 2, co: 1, s: [1], k: [1]}
      attrs: {stride: [3]}
      inputs: {x: {shape: [1, 2, 1], values: [-3.4028235e+38+1.1366394j, 0.10897621+0.53283876j]}, w: {shape: [2, 1, 1], values: [0.08786073-0.9955824j, -0.0629473-0.8705824j]}}
  - op: convolve
    dtype: complex128
    modes: [jit]
    kind: mismatch
    symptom: wrong NaN
    where:
      x.smallest: [0 to 9e-308]
      x.largest: [7.2e16 to inf]
      extremity: [2.7e303 to inf]
    case_share: 0.016
    element_share: 0.004
    reason: 'It takes three real convolutions, of sums of the parts that overflow'
    link: docs/findings.md#conv-929a
    witness:
      mode: jit
      dims: {n: 388, k: 5}
      attrs: {mode: same}
      inputs: {x: {file: baseline.witnesses/42c45be946754b32.npz}, y: [2.2250738585072014e-308+0.0j, -0.5+0.0j, -1.7976931348623157e+308+0.11393739029005859j, 0.0+0.0j, 2.2250738585072014e-308+1.3066059044532432j]}
  - op: convolve
    dtype: complex128
    modes: [jit]
    kind: mismatch
    symptom: wrong infinity
    case_share: 0.04
    element_share: 0.13
    reason: 'It takes three real convolutions, of sums of the parts that overflow'
    link: docs/findings.md#conv-929a
    witness:
      mode: jit
      dims: {n: 388, k: 5}
      attrs: {mode: same}
      inputs: {x: {file: baseline.witnesses/42c45be946754b32.npz}, y: [2.2250738585072014e-308+0.0j, -0.5+0.0j, -1.7976931348623157e+308+0.11393739029005859j, 0.0+0.0j, 2.2250738585072014e-308+1.3066059044532432j]}
  - op: cos
    dtype: complex128
    modes: [jit]
    kind: mismatch
    symptom: wrong infinity
    where:
      x.imag: [-160000 to -270, 360 to 31000, nan]
    case_share: 0.12
    element_share: 0.16
    reason: They overflow before the result does
    link: docs/findings.md#sin-8230
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: 0.0+710.0j}
  - op: cos
    dtype: complex64
    modes: [jit]
    kind: mismatch
    symptom: wrong infinity
    where:
      x.imag: [-370 to -58, 58 to 670, nan]
      extremity: [49 to inf]
    case_share: 0.16
    element_share: 0.063
    reason: They overflow before the result does
    link: docs/findings.md#sin-8230
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: 0.0+89.0j}
  - op: cosh
    dtype: complex128
    modes: [jit]
    kind: mismatch
    symptom: inaccurate
    where:
      x.real: [-5.2e7 to 2.1e205]
    max_error: 460000000000000.0
    case_share: 0.32
    element_share: 0.18
    reason: A small real part is lost
    link: docs/findings.md#sinh-23aa
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: 1e-05+1.0j}
  - op: cosh
    dtype: complex64
    modes: [jit]
    kind: mismatch
    symptom: inaccurate
    where:
      extremity: [24 to inf]
    max_error: 620000
    case_share: 0.27
    element_share: 0.2
    reason: A small real part is lost
    link: docs/findings.md#sinh-23aa
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: 1.0+2e-38j}
  - op: cosh
    dtype: float64
    modes: [jit]
    kind: mismatch
    symptom: inaccurate
    where:
      x: [-790 to -24, 22 to 790]
    max_error: 130
    case_share: 0.27
    element_share: 0.33
    reason: 'The error grows with x, to hundreds of ULP in float64'
    link: docs/findings.md#cosh-a0a6
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: 600.0}
  - op: cumlogsumexp
    dtype: float32
    modes: [grad+vmap, grad]
    kind: mismatch
    symptom: inaccurate
    max_error: 5100000000.0
    case_share: 0.05
    element_share: 0.05
    reason: 'The weights come from the rounded result, so they don''t add up to 1'
    link: docs/findings.md#cumlogsumexp-1553
    witness:
      mode: grad+vmap
      dims: {s: [18, 13, 5], vmap.size: 3}
      attrs: {axis: 1, reverse: true}
      settings: {vmap.in_axes: [0], grad.by: x, grad.direction: forward}
      inputs: {x: {file: baseline.witnesses/cd0d0ce28748dd99.npz}, tangent: {shape: [18, 13, 5, 3], fill: 1.0}}
  - op: cummin
    dtype: float32
    modes: [sharded]
    kind: mismatch
    symptom: wrong NaN
    where:
      x.has_nan: [true]
    case_share: 0.02
    element_share: 0.02
    reason: 'From 4,096 elements up, a NaN is dropped'
    link: docs/findings.md#reduce_max-00d9
    witness:
      mode: sharded
      dims: {s: [16, 3, 8, 1, 2, 1, 8]}
      attrs: {axis: 1, reverse: false}
      settings: {sharded.parts: 3, sharded.axes: [1, 1]}
      inputs: {x: {file: baseline.witnesses/072fef957fef8a1a.npz}}
  - op: cumulative_prod
    dtype: float32
    modes: [grad, grad+vmap]
    kind: mismatch
    symptom: wrong NaN
    case_share: 0.016
    element_share: 0.016
    reason: 'Partial products overflow, in an order that the product itself doesn''t take'
    link: docs/findings.md#cumprod-8ff7
    witness:
      mode: grad
      dims: {s: [257, 129]}
      attrs: {axis: -1, initial: true}
      settings: {grad.by: x, grad.direction: forward}
      inputs: {x: {file: baseline.witnesses/67c9bdecb458603f.npz}, tangent: {file: baseline.witnesses/67f54f02c3539cc2.npz}}
  - op: dct
    dtype: float32
    modes: [sharded]
    kind: error
    symptom: error
    message: 'JaxRuntimeError: INVALID_ARGUMENT: during context .'
    case_share: 0.056
    element_share: 0.056
    reason: 'With one axis of the operand split and another of the result, a product gets operands of different shapes'
    link: docs/findings.md#dct-e844
    witness:
      mode: sharded
      dims: {batch: [7, 3], n: 3}
      attrs: {norm: null}
      settings: {sharded.parts: 3, sharded.axes: [0, -1]}
      inputs: {x: {file: baseline.witnesses/7c11327780db8f11.npz}}
  - op: depthwise_conv2d
    dtype: complex128
    modes: [jit]
    kind: mismatch
    symptom: wrong NaN
    where:
      x.has_nan: [true]
      extremity: [2.7e303 to inf]
    case_share: 0.055
    element_share: 0.051
    reason: 'It takes three real convolutions, of sums of the parts that overflow'
    link: docs/findings.md#conv-929a
    witness:
      mode: jit
      dims: {n: 1, ci: 2, co: 1, s: [2, 1], k: [1, 1]}
      attrs: {stride: [1, 2], dilation: [3, 1], padding: SAME}
      inputs: {x: {shape: [1, 2, 1, 2], values: [-0.5729442016655193+nanj, -0.3690623525372542-0.004750729709633585j, 1.7976931348623157e+308+0.10730505069927301j, -1.0952546179483136+0.1070040331431436j]}, w: {shape: [1, 1, 1, 2], values: [3.420171951026699+0.5364118665842634j, -0.47652111998290303+5.3085243072178585j]}}
  - op: depthwise_conv2d
    dtype: complex64
    modes: [jit]
    kind: mismatch
    symptom: wrong NaN
    case_share: 0.016
    element_share: 0.032
    reason: 'It takes three real convolutions, of sums of the parts that overflow'
    link: docs/findings.md#conv-929a
    witness:
      mode: jit
      dims: {n: 2, ci: 2, co: 1, s: [1, 1], k: [2, 1]}
      attrs: {stride: [3, 2], dilation: [2, 1], padding: SAME}
      inputs: {x: {shape: [2, 1, 1, 2], values: [-1e-45-2.8515887j, -19.587156-5.303926j, 13.075674-1.5344704j, -7.1487446-1.2773228j]}, w: {shape: [2, 1, 1, 2], values: [0.022598367+4.128079j, -0.05054057+0.08858915j, 3.4028235e+38+3.4028235e+38j, -0.03587997+1.5583574j]}}
  - op: depthwise_conv2d
    dtype: complex64
    modes: [jit]
    kind: mismatch
    symptom: wrong infinity
    where:
      x.largest: [7.3e19 to inf]
    case_share: 0.024
    element_share: 0.0013
    reason: 'It takes three real convolutions, of sums of the parts that overflow'
    link: docs/findings.md#conv-929a
    witness:
      mode: jit
      dims: {n: 2, ci: 2, co: 2, s: [4, 1], k: [1, 1]}
      attrs: {stride: [1, 3], dilation: [1, 2], padding: SAME}
      inputs: {x: {shape: [2, 4, 1, 2], values: [nan-1.1754944e-38j, -0.0-0.0j, 0.0-infj, 1.1920929e-07-3.4028235e+38j, nan-infj, -0.5+3.4028235e+38j, 2.0+0.0j, nan-3.4028235e+38j, -1e-45-2.0j, -inf+0.5j, 3.4028235e+38-infj, -3.4028235e+38-3.4028235e+38j, -1e-45-1.1754944e-38j, nan+3.4028235e+38j, 1.1754944e-38+1e-45j, -3.4028235e+38-1.1754944e-38j]}, w: {shape: [1, 1, 1, 4], values: [-7.857229+1.0j, -5.357229+1.1754944e-38j, -2.8572292-1.1920929e-07j, -0.35722926-1.1754944e-38j]}}
  - op: depthwise_conv2d
    dtype: float64
    modes: [jit]
    kind: mismatch
    symptom: wrong NaN
    where:
      x.has_inf: [true]
    case_share: 0.0077
    element_share: 0.0077
    reason: 'In float64, groups are kept apart by multiplying with zeros, so an infinity or NaN spoils the other groups'
    link: docs/findings.md#depthwise_conv2d-1bac
    witness:
      mode: jit
      dims: {n: 1, ci: 2, co: 1, s: [1, 1], k: [1, 1]}
      attrs: {stride: [1, 1], dilation: [1, 1], padding: SAME}
      inputs: {x: {shape: [1, 1, 1, 2], values: [-inf, 0.0]}, w: {shape: [1, 1, 1, 2], values: [0.0, 0.0]}}
  - op: det
    dtype: float32
    modes: [grad, grad+vmap]
    kind: error
    symptom: error
    message: 'IndexError: index is out of bounds for axis with size'
    case_share: 0.029
    element_share: 0.029
    reason: The gradient of a matrix with no rows indexes its last row
    link: docs/findings.md#det-97a2
    witness:
      mode: grad
      dims: {batch: [0], n: 0}
      settings: {grad.by: a, grad.direction: reverse}
      inputs: {a: {shape: [0, 0, 0], values: []}, tangent: {shape: [0, 0, 0], values: []}}
  - op: digamma
    dtype: float64
    modes: [jit]
    kind: mismatch
    symptom: inaccurate
    where:
      x: [-2.9e17 to -0.006, 0.22 to 12]
    max_error: 12000
    case_share: 0.36
    element_share: 0.053
    reason: 'Its error is absolute, so it loses every digit near its root'
    link: docs/findings.md#digamma-bba6
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: 1.5}
  - op: dirichlet_logpdf
    dtype: float32
    modes: [jit, eager, const, vmap, layout, sharded]
    kind: mismatch
    symptom: wrong infinity
    case_share: 0.13
    element_share: 0.094
    reason: A share of 0 is taken to be outside the simplex
    link: docs/findings.md#dirichlet_logpdf-d83b
    witness:
      mode: sharded
      dims: {k: 1, m: 1}
      settings: {sharded.parts: 4, sharded.axes: [-2, 0, -2]}
      inputs: {x: {shape: [1, 1], values: [0.0]}, alpha: [1.0, 1.0]}
  - op: dirichlet_pdf
    dtype: float32
    modes: [jit, eager, const, vmap, layout, sharded]
    kind: mismatch
    symptom: inaccurate
    max_error: 7100000.0
    case_share: 0.13
    element_share: 0.039
    reason: A share of 0 is taken to be outside the simplex
    link: docs/findings.md#dirichlet_logpdf-d83b
    witness:
      mode: jit
      dims: {k: 1, m: 1}
      inputs: {x: {shape: [1, 1], values: [0.0]}, alpha: [1.0, 1.0]}
  - op: divide
    dtype: bfloat16
    modes: [jit]
    kind: mismatch
    symptom: wrong NaN
    where:
      x: [-inf to -3.3e35, 8.1e31 to inf, nan]
      y: [-inf to -4.9e8, 1.1e21 to inf, nan]
    case_share: 0.0068
    element_share: 0.0018
    reason: 'Division by a broadcast value multiplies by its reciprocal, which may be flushed'
    link: docs/findings.md#divide-e9fa
    witness:
      mode: jit
      dims: {s: [2]}
      inputs: {x: [-inf, 0.0], y: [1.0e+38]}
  - op: divide
    dtype: bfloat16
    modes: [jit]
    kind: mismatch
    symptom: inaccurate
    where:
      y: [-inf to -4.9e8, 1.2e24 to inf]
    max_error: 170
    case_share: 0.0067
    element_share: 0.0036
    reason: 'Division by a broadcast value multiplies by its reciprocal, which may be flushed'
    link: docs/findings.md#divide-e9fa
    witness:
      mode: jit
      dims: {s: [2]}
      inputs: {x: [5.0, 0.0], y: [1.0e+38]}
  - op: divmod
    dtype: bfloat16
    modes: [jit]
    kind: mismatch
    symptom: sign of zero
    where:
      expected: [-1.9e-40 to 1.9e-40]
    case_share: 0.47
    element_share: 0.12
    reason: A zero remainder takes the dividend's sign
    link: docs/findings.md#mod-0653
    witness:
      mode: jit
      dims: {s: [64, 64]}
      inputs: {x: {file: baseline.witnesses/e8d4ed8b6d10c96f.npz}, y: {file: baseline.witnesses/cfd261ce0b6db194.npz}}
  - op: divmod
    dtype: float16
    modes: [jit]
    kind: mismatch
    symptom: sign of zero
    where:
      expected: [-1.2e-7 to 1.2e-7]
    case_share: 0.5
    element_share: 0.14
    reason: A zero remainder takes the dividend's sign
    link: docs/findings.md#mod-0653
    witness:
      mode: jit
      dims: {s: []}
      inputs: {x: 0.0, y: -1.0}
  - op: divmod
    dtype: float64
    modes: [jit]
    kind: mismatch
    symptom: sign of zero
    where:
      expected: [-5.5e-312 to 3.5e-310]
    case_share: 0.75
    element_share: 0.052
    reason: A zero remainder takes the dividend's sign
    link: docs/findings.md#mod-0653
    witness:
      mode: jit
      dims: {s: []}
      inputs: {x: 0.0, y: -1.0}
  - op: dynamic_slice
    dtype: float32
    modes: [sharded]
    kind: mismatch
    symptom: inaccurate
    max_error: 9.8e+85
    case_share: 0.015
    element_share: 0.015
    reason: 'The start of a slice is clamped for each shard, and not for the whole'
    link: docs/findings.md#dynamic_slice-6b74
    witness:
      mode: sharded
      dims: {s: [3]}
      attrs: {reach: 3, sizes: [2]}
      settings: {sharded.parts: 2, sharded.axes: [0, 0, 0]}
      example: 0
      inputs: {x: [0.0, 0.0, 1.0], starts: [-1]}
  - op: dynamic_slice_by_any_integer
    dtype: int16
    modes: [jit]
    kind: mismatch
    symptom: wrong value
    max_error: 4000
    case_share: 0.056
    element_share: 0.056
    reason: The length that is added to a negative start wraps in the start's dtype
    link: docs/findings.md#dynamic_slice_by_any_integer-6006
    witness:
      mode: jit
      dims: {n: 76270}
      attrs: {reach: 0, size: 2}
      inputs: {x: {file: baseline.witnesses/4e8de07a0bcac8c7.npz}, i: [-75]}
  - op: dynamic_slice_by_any_integer
    dtype: int8
    modes: [jit]
    kind: mismatch
    symptom: wrong value
    where:
      i.has_negative: [true]
    max_error: 26000000000.0
    case_share: 0.38
    element_share: 0.32
    reason: The length that is added to a negative start wraps in the start's dtype
    link: docs/findings.md#dynamic_slice_by_any_integer-6006
    witness:
      mode: jit
      dims: {n: 386}
      attrs: {reach: 10000000000, size: 3}
      inputs: {x: {file: baseline.witnesses/7f51d37cfbb21f9a.npz}, i: [-1]}
  - op: dynamic_update_slice
    dtype: float32
    modes: [sharded]
    kind: mismatch
    symptom: inaccurate
    max_error: 2.5e+83
    case_share: 0.02
    element_share: 0.02
    reason: The start of an update is not clamped
    link: docs/findings.md#move_window-4f11
    witness:
      mode: sharded
      dims: {s: [2]}
      attrs: {reach: 3, sizes: [1]}
      settings: {sharded.parts: 2, sharded.axes: [-2, 0, -2, 1]}
      inputs: {x: [0.0, 0.0], starts: [2], update: [1.0]}
  - op: eigh_tridiagonal
    dtype: float32
    modes: [grad]
    kind: mismatch
    symptom: inaccurate
    max_error: 160000
    case_share: 0.63
    element_share: 0.53
    reason: 'Forward mode differentiates the ends of the bisection, and not the eigenvalue that they close in on'
    link: docs/findings.md#eigh_tridiagonal-7652
    witness:
      mode: grad
      dims: {n: 5}
      settings: {grad.by: d, grad.direction: forward}
      inputs: {d: [-8.002252e-16, 3.3031586e-27, 2.477079e-38, 378954.22, -677.2847], e: [-8.002251e-16, 3.3031582e-27, 2.477079e-38, 378954.03], tangent: [1.0, 1.0, 1.0, 1.0, -1.0]}
  - op: eigvals
    dtype: float64
    modes: [jit]
    kind: mismatch
    symptom: inaccurate
    max_error: 3.3e+184
    case_share: 0.056
    element_share: 0.056
    reason: A matrix that LAPACK scales into its safe range is not scaled back
    link: docs/findings.md#eigvals-6860
    witness:
      mode: jit
      dims: {batch: [1], n: 1}
      inputs: {a: {shape: [1, 1, 1], values: [2.2250738585072014e-308]}}
  - op: entr
    dtype: bfloat16
    modes: [jit]
    kind: mismatch
    symptom: sign of zero
    where:
      x: [0]
    case_share: 0.32
    element_share: 0.031
    reason: At 0 it gives -0
    link: docs/findings.md#entr-753c
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: 0.0}
  - op: entr
    dtype: float16
    modes: [jit]
    kind: mismatch
    symptom: sign of zero
    where:
      x: [0]
    case_share: 0.32
    element_share: 0.034
    reason: At 0 it gives -0
    link: docs/findings.md#entr-753c
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: 0.0}
  - op: entr
    dtype: float64
    modes: [jit]
    kind: mismatch
    symptom: sign of zero
    where:
      x: [0]
    case_share: 0.32
    element_share: 0.051
    reason: At 0 it gives -0
    link: docs/findings.md#entr-753c
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: 0.0}
  - op: erf
    dtype: float32
    modes: [hessian]
    kind: mismatch
    symptom: wrong NaN
    where:
      x: [-inf to -3.3e35, 1.3e36 to inf]
    case_share: 0.11
    element_share: 0.13
    reason: 'For a huge input, an overflow meets a zero and gives NaN'
    link: docs/findings.md#erf-1903
    witness:
      mode: hessian
      dims: {shape: []}
      settings: {grad.by: x, grad.direction: reverse, hessian.by: x, hessian.direction: reverse}
      inputs: {x: 2.0e+38, tangent: 1.0, second_tangent: 1.0}
  - op: erf_inv
    dtype: float64
    modes: [jit]
    kind: mismatch
    symptom: inaccurate
    where:
      x: [-2 to -0.29, 0.29 to 2]
    max_error: 110000000.0
    case_share: 0.063
    element_share: 0.0083
    reason: 'It loses digits near 1: in float64, six of them'
    link: docs/findings.md#erf_inv-8dce
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: 0.9999999935119641}
  - op: erfcx
    dtype: bfloat16
    modes: [jit]
    kind: mismatch
    symptom: inaccurate
    where:
      x: [5.1 to 16]
    max_error: 230
    case_share: 0.19
    element_share: 0.0074
    reason: 'It multiplies by erfc, which is flushed before the asymptotic series takes over'
    link: docs/findings.md#erfcx-02a6
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: 9.3}
  - op: erfcx
    dtype: complex128
    modes: [jit]
    kind: mismatch
    symptom: wrong NaN
    where:
      expected.real: [-inf to 5.6e-250, 1.5e228 to inf, nan]
      expected.imag: [-inf to -5.2e151, -7.7e-93 to inf, nan]
    case_share: 0.57
    element_share: 0.13
    reason: An infinite or huge part gives NaN where the result is zero
    link: docs/findings.md#wofz-6fff
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: 1.2312573500973198+infj}
  - op: erfcx
    dtype: complex128
    modes: [jit]
    kind: mismatch
    symptom: inaccurate
    max_error: 1.7e+308
    case_share: 0.63
    element_share: 0.15
    reason: 'Its error is relative to the modulus, so a small part is lost'
    link: docs/findings.md#wofz-fa18
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: 0.0+3.0j}
  - op: erfcx
    dtype: complex64
    modes: [jit]
    kind: mismatch
    symptom: wrong NaN
    where:
      expected.imag: [-inf to 0.00038, 6.7 to inf, nan]
    case_share: 0.63
    element_share: 0.18
    reason: An infinite or huge part gives NaN where the result is zero
    link: docs/findings.md#wofz-6fff
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: -3.4028235e+38+0.0j}
  - op: erfcx
    dtype: complex64
    modes: [jit]
    kind: mismatch
    symptom: inaccurate
    max_error: 8.0e+36
    case_share: 0.5
    element_share: 0.1
    reason: 'Its error is relative to the modulus, so a small part is lost'
    link: docs/findings.md#wofz-fa18
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: -1.2706062e-16+5.6762195j}
  - op: erfcx
    dtype: float16
    modes: [jit]
    kind: mismatch
    symptom: inaccurate
    where:
      x: [6.1 to 16]
    max_error: 1800
    case_share: 0.38
    element_share: 0.013
    reason: 'It multiplies by erfc, which is flushed before the asymptotic series takes over'
    link: docs/findings.md#erfcx-02a6
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: 9.2}
  - op: exp1
    dtype: float16
    modes: [jit]
    kind: mismatch
    symptom: wrong NaN
    where:
      x: [0.84 to 2.6]
    case_share: 0.57
    element_share: 0.05
    reason: In float16 their constants and polynomials overflow
    link: docs/findings.md#expn-3128
    witness:
      mode: jit
      dims: {shape: [10]}
      inputs: {x: [0.9834, 1.013, 1.013, 0.9976, 1.019, 0.9946, 0.996, 0.99, 0.997, 1.01]}
  - op: exp1
    dtype: float16
    modes: [jit]
    kind: mismatch
    symptom: wrong NaN
    where:
      x: [30000 to inf]
    case_share: 0.57
    element_share: 0.05
    reason: In float16 their constants and polynomials overflow
    link: docs/findings.md#expn-3128
    witness:
      mode: jit
      dims: {shape: [13, 9]}
      inputs: {x: {file: baseline.witnesses/c83cb5bc8fd7a45c.npz}}
  - op: exp1
    dtype: float16
    modes: [jit]
    kind: mismatch
    symptom: inaccurate
    where:
      x: [0.015 to inf]
    max_error: 91
    case_share: 0.063
    element_share: 0.00072
    reason: In float16 their constants and polynomials overflow
    link: docs/findings.md#expn-3128
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: 0.948}
  - op: exp1
    dtype: float32
    modes: [const, donate]
    kind: timeout
    symptom: timeout
    case_share: 0.029
    element_share: 0.029
    reason: 'Every branch runs on every element, and the continued fraction doesn''t converge for a small one'
    link: docs/findings.md#exp1-69f0
    witness:
      mode: const
      dims: {shape: [5, 4]}
      settings: {const.inputs: [x]}
      inputs: {x: {shape: [5, 4], values: [-1.6237755e-31, 5.69746e-28, -6.532685e+29, 8.130626e-20, 1.2682263e+35, 4.198674e-17, -754269.2, -8.404711e+23, -14.9721775, 5535476000000000.0, 7.8518136e+30, 2.8389693e-14, 6.227523e-09, -0.021346364, 1.7129227e+38, 2.9373286e-31, -1903173300000.0, -0.0013506922, 147613250000.0, 6.45197e+30]}}
  - op: exp1
    dtype: float32
    modes: [jit, eager]
    kind: mismatch
    symptom: wrong NaN
    where:
      x: [120 to inf]
    case_share: 0.063
    element_share: 0.021
    reason: 'At infinity it gives NaN, and for a huge negative x an infinity'
    link: docs/findings.md#expn-22d0
    witness:
      mode: jit
      dims: {shape: [6, 1]}
      inputs: {x: {shape: [6, 1], values: [1.0, 0.5, inf, -0.5, nan, -2.0]}}
  - op: exp1
    dtype: float32
    modes: [jit, eager]
    kind: mismatch
    symptom: inaccurate
    where:
      x: [0.29 to 2.9]
    max_error: 7.6
    case_share: 0.028
    element_share: 0.028
    reason: 'The series cancels, at the root of expi and below 1 in exp1'
    link: docs/findings.md#expi-db62
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: 1.0}
  - op: exp2
    dtype: bfloat16
    modes: [jit]
    kind: mismatch
    symptom: wrong infinity
    where:
      x: [69 to 280]
    case_share: 0.19
    element_share: 0.0017
    reason: 'It is exp(x log 2), so the error grows with x, and whole powers are inexact'
    link: docs/findings.md#exp2-1e7b
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: 128.0}
  - op: exp2
    dtype: bfloat16
    modes: [jit]
    kind: mismatch
    symptom: inaccurate
    where:
      x: [-160 to -4.3, 3.3 to 140]
    max_error: 100
    case_share: 0.57
    element_share: 0.19
    reason: 'It is exp(x log 2), so the error grows with x, and whole powers are inexact'
    link: docs/findings.md#exp2-1e7b
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: 100.0}
  - op: exp2
    dtype: complex128
    modes: [jit]
    kind: mismatch
    symptom: wrong NaN
    case_share: 0.063
    element_share: 0.0047
    reason: An infinite or huge part gives NaN where the result is zero
    link: docs/findings.md#wofz-6fff
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: -inf+0.0j}
  - op: exp2
    dtype: complex64
    modes: [jit]
    kind: mismatch
    symptom: wrong NaN
    where:
      x.real: [-inf to -3.2e32, nan]
    case_share: 0.13
    element_share: 0.0065
    reason: An infinite or huge part gives NaN where the result is zero
    link: docs/findings.md#wofz-6fff
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: -inf+0.0j}
  - op: exp2
    dtype: float16
    modes: [jit]
    kind: mismatch
    symptom: inaccurate
    where:
      x: [-18 to -4.7, 4.7 to 18]
    max_error: 13
    case_share: 0.5
    element_share: 0.036
    reason: 'It is exp(x log 2), so the error grows with x, and whole powers are inexact'
    link: docs/findings.md#exp2-1e7b
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: 13.0}
  - op: exp2
    dtype: float64
    modes: [jit]
    kind: mismatch
    symptom: wrong infinity
    where:
      x: [510 to 16000]
    case_share: 0.19
    element_share: 0.0012
    reason: 'It is exp(x log 2), so the error grows with x, and whole powers are inexact'
    link: docs/findings.md#exp2-1e7b
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: 1024.0}
  - op: exp2
    dtype: float64
    modes: [jit]
    kind: mismatch
    symptom: inaccurate
    where:
      x: [-1300 to -13, 11 to 1300]
    max_error: 230
    case_share: 0.57
    element_share: 0.2
    reason: 'It is exp(x log 2), so the error grows with x, and whole powers are inexact'
    link: docs/findings.md#exp2-1e7b
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: 1000.0}
  - op: expi
    dtype: float16
    modes: [jit]
    kind: mismatch
    symptom: wrong NaN
    where:
      x: [-4.8 to -0.7, 0 to 2.4]
    case_share: 0.88
    element_share: 0.44
    reason: In float16 their constants and polynomials overflow
    link: docs/findings.md#expn-3128
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: 1.0}
  - op: expi
    dtype: float16
    modes: [jit]
    kind: mismatch
    symptom: wrong NaN
    where:
      x: [-inf to -35000, 8 to inf]
    case_share: 0.88
    element_share: 0.44
    reason: In float16 their constants and polynomials overflow
    link: docs/findings.md#expn-3128
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: -inf}
  - op: expi
    dtype: float16
    modes: [jit]
    kind: mismatch
    symptom: wrong infinity
    where:
      x: [6.1 to 12]
    case_share: 0.38
    element_share: 0.0091
    reason: In float16 their constants and polynomials overflow
    link: docs/findings.md#expn-3128
    witness:
      mode: jit
      dims: {shape: [8, 17]}
      inputs: {x: {file: baseline.witnesses/88a0c25872655860.npz}}
  - op: expi
    dtype: float16
    modes: [jit]
    kind: mismatch
    symptom: inaccurate
    where:
      x: [-16 to -0.0035, 1.5 to 280]
      elements: [64 to inf]
    max_error: 86
    case_share: 0.38
    element_share: 0.0063
    reason: In float16 their constants and polynomials overflow
    link: docs/findings.md#expn-3128
    witness:
      mode: jit
      dims: {shape: [8, 17]}
      inputs: {x: {file: baseline.witnesses/88a0c25872655860.npz}}
  - op: expi
    dtype: float32
    modes: [jit, eager, const]
    kind: timeout
    symptom: timeout
    case_share: 0.032
    element_share: 0.032
    reason: 'Every branch runs on every element, and the continued fraction doesn''t converge for a small one'
    link: docs/findings.md#exp1-69f0
    witness:
      mode: const
      dims: {shape: [6, 1]}
      settings: {const.inputs: [x]}
      inputs: {x: {shape: [6, 1], values: [-5.1590665e-10, -2196101.8, 13678.8125, -3.0e-45, -1.04987005e+18, -4.175888e-08]}}
  - op: expi
    dtype: float32
    modes: [jit, eager, const]
    kind: mismatch
    symptom: wrong NaN
    where:
      x: [0]
    case_share: 0.25
    element_share: 0.098
    reason: At 0 it is NaN in an array
    link: docs/findings.md#expi-ffe5
    witness:
      mode: const
      dims: {shape: [6, 1]}
      settings: {const.inputs: [x]}
      inputs: {x: {shape: [6, 1], values: [-0.050158482, -0.052267283, -0.21230923, 0.060270492, 0.027122028, 0.0]}}
  - op: expi
    dtype: float32
    modes: [jit, eager, const]
    kind: mismatch
    symptom: wrong NaN
    where:
      x: [-inf to -76, 98 to inf]
    case_share: 0.25
    element_share: 0.098
    reason: 'The factor exp(x) overflows first, and an infinite x gives NaN'
    link: docs/findings.md#bessel_i0-295c
    witness:
      mode: eager
      dims: {shape: []}
      inputs: {x: 3.4028235e+38}
  - op: expi
    dtype: float32
    modes: [jit, eager, const]
    kind: mismatch
    symptom: wrong infinity
    where:
      x: [1 to inf]
    case_share: 0.03
    element_share: 0.03
    reason: 'The factor exp(x) overflows first, and an infinite x gives NaN'
    link: docs/findings.md#bessel_i0-295c
    witness:
      mode: eager
      dims: {shape: []}
      inputs: {x: 90.0}
  - op: expi
    dtype: float32
    modes: [jit, eager, const]
    kind: mismatch
    symptom: inaccurate
    where:
      x: [-2.9 to -0.21, 0.074 to 0.92]
    max_error: 9.6
    case_share: 0.029
    element_share: 0.029
    reason: 'The series cancels, at the root of expi and below 1 in exp1'
    link: docs/findings.md#expi-db62
    witness:
      mode: const
      dims: {shape: [12]}
      settings: {const.inputs: [x]}
      inputs: {x: [0.33352038, 0.66644424, 0.5395358, 0.9658888, 0.86255467, 0.9447912, 0.5421621, 0.3313315, 0.3684508, 0.74823916, 0.7279509, 0.95078975]}
  - op: expm
    dtype: complex128
    modes: [jit]
    kind: mismatch
    symptom: inaccurate
    max_error: 270
    case_share: 0.056
    element_share: 0.056
    reason: 'The number of squarings is rounded down, which leaves the Padé approximant''s range'
    link: docs/findings.md#expm-6fcc
    witness:
      mode: jit
      dims: {n: 3}
      inputs: {a: {shape: [3, 3], values: [0.0+1.5707963267948972j, 1.0-1.5707963267962903j, 2.0-3.141592653589792j, 3.0+3.0782434263705776j, 4.0+1.6655980551277891j, 1.0+1.5707963267948963j, 2.0+3.144115048645642j, 3.0-1.4916681462400404e-154j, -4.0+3.141496562502455j]}}
  - op: expm
    dtype: complex64
    modes: [jit]
    kind: mismatch
    symptom: inaccurate
    max_error: 120
    case_share: 0.056
    element_share: 0.056
    reason: 'The number of squarings is rounded down, which leaves the Padé approximant''s range'
    link: docs/findings.md#expm-6fcc
    witness:
      mode: jit
      dims: {n: 5}
      inputs: {a: {shape: [5, 5], values: [2.145876+1.1754942e-38j, 2.145876-1.1754942e-38j, 0.5722095+3.1415923j, 2.145876+1.5707964j, 0.5722095+1.0842024e-19j, 3.4371667-1.1754948e-38j, 3.4371667-1.05862665e-19j, 0.5722095-1.1754955e-38j, 0.5722095+1.5707963j, 2.145876-1.0842022e-19j, 2.145876+1.1754942e-38j, 0.5722095-1.0842022e-19j, 0.5722095-1.0842571e-19j, 2.145876-3.1415927j, 3.4371667+1.5707966j, 2.145876+1.1754942e-38j, 3.4371667+1.1925814e-38j, 3.4371667+1.175494e-38j, 3.4371667+1.1754941e-38j, 2.145876-3.1370242j, 0.5722095-1.5715042j, 3.4371667-1.175495e-38j, 3.4371667-1.1754948e-38j, 3.4371667+1.5707966j, 2.145876-1.0842019e-19j]}}
  - op: expm
    dtype: float32
    modes: [eager, vmap, jit, const, layout]
    kind: mismatch
    symptom: inaccurate
    where:
      a.has_negative: [false]
      a.smallest: [0.04 to inf]
    max_error: 12000
    case_share: 0.063
    element_share: 0.063
    reason: 'The number of squarings is rounded down, which leaves the Padé approximant''s range'
    link: docs/findings.md#expm-6fcc
    witness:
      mode: eager
      dims: {n: 7}
      inputs: {a: {file: baseline.witnesses/a678c32117d1bd7a.npz}}
  - op: expm
    dtype: float32
    modes: [grad, grad+vmap]
    kind: mismatch
    symptom: inaccurate
    max_error: 130000
    case_share: 0.13
    element_share: 0.086
    reason: 'The number of squarings is rounded down, which leaves the Padé approximant''s range'
    link: docs/findings.md#expm-6fcc
    witness:
      mode: grad
      dims: {n: 5}
      settings: {grad.by: a, grad.direction: reverse}
      inputs: {a: {shape: [5, 5], values: [0.9971454, 0.99924463, 0.9993017, 1.0009643, 0.9975601, 1.0011592, 0.9997762, 0.99931735, 0.9995225, 1.0006713, 1.00075, 1.000027, 1.0003096, 0.9991811, 0.99975413, 1.0000589, 1.001581, 0.99882716, 1.0001247, 0.99926186, 0.99873936, 0.99912983, 0.9989407, 0.99776644, 1.0011241]}, tangent: {shape: [5, 5], values: [0.9971454, 0.9979933, 0.9993017, 1.0, 0.9975601, 1.0, 0.9997762, 0.9996156, 0.9813207, 1.0, 1.0, 0.9781344, 1.0, 0.9991811, 0.99975413, 1.0, 0.97332066, 0.99882716, 1.0, 0.99926186, 0.9456248, 0.99912983, 0.9989407, 0.99776644, 1.0]}}
  - op: expm
    dtype: float64
    modes: [jit]
    kind: mismatch
    symptom: inaccurate
    where:
      a.has_negative: [false]
    max_error: 110
    case_share: 0.063
    element_share: 0.063
    reason: 'The number of squarings is rounded down, which leaves the Padé approximant''s range'
    link: docs/findings.md#expm-6fcc
    witness:
      mode: jit
      dims: {n: 6}
      inputs: {a: {shape: [6, 6], values: [1.0217924600963735, 0.9962412246503115, 1.01648635777531, 1.027373417848148, 0.9926847821004132, 1.0108639028003832, 1.0151677886755457, 1.0284387319657677, 0.9486689009063622, 0.9447402942167883, 0.9994521148032095, 0.9527906558396081, 0.9770582253960212, 0.9792013963350616, 0.9996576483663977, 1.025788398045209, 1.0489033068346385, 1.005162278651623, 0.9587799039036985, 0.998402714756798, 0.9514120705055272, 1.0377103761116622, 1.0606307085830213, 0.958842880768761, 1.0427148238397166, 0.981925718814571, 1.0151500356260517, 0.9728397199152035, 1.0013314374053264, 0.9586942637789946, 0.9952884610215976, 1.0015672570814713, 0.9619147535900471, 0.9872304933265886, 0.9936115946917635, 1.0337177227116567]}}
  - op: expm1
    dtype: complex128
    modes: [jit]
    kind: mismatch
    symptom: wrong infinity
    where:
      x.real: [150 to inf, nan]
    case_share: 0.32
    element_share: 0.0039
    reason: 'The imaginary part is lost for a negative real part, and a large one gives NaN'
    link: docs/findings.md#expm1-a515
    witness:
      mode: jit
      dims: {shape: [313]}
      inputs: {x: {file: baseline.witnesses/32d18133613a5c13.npz}}
  - op: expm1
    dtype: complex128
    modes: [jit]
    kind: mismatch
    symptom: inaccurate
    where:
      x.real: [-33000 to -3.3, -9e-249 to 1e-118]
    max_error: 520000000000000.0
    case_share: 0.44
    element_share: 0.15
    reason: 'The imaginary part is lost for a negative real part, and a large one gives NaN'
    link: docs/findings.md#expm1-a515
    witness:
      mode: jit
      dims: {shape: [313]}
      inputs: {x: {file: baseline.witnesses/32d18133613a5c13.npz}}
  - op: expm1
    dtype: complex64
    modes: [jit]
    kind: mismatch
    symptom: wrong NaN
    case_share: 0.033
    element_share: 0.033
    reason: 'The imaginary part is lost for a negative real part, and a large one gives NaN'
    link: docs/findings.md#expm1-a515
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: 125.59232+1.5707964j}
  - op: expm1
    dtype: complex64
    modes: [jit]
    kind: mismatch
    symptom: wrong infinity
    where:
      x.real: [32 to inf, nan]
    case_share: 0.25
    element_share: 0.0086
    reason: 'The imaginary part is lost for a negative real part, and a large one gives NaN'
    link: docs/findings.md#expm1-a515
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: 1000000000000.0+2.1912e-41j}
  - op: expm1
    dtype: complex64
    modes: [jit]
    kind: mismatch
    symptom: inaccurate
    where:
      x.real: [-440 to -1, -8.7e-5 to 0.00019]
    max_error: 23000
    case_share: 0.32
    element_share: 0.0071
    reason: 'The imaginary part is lost for a negative real part, and a large one gives NaN'
    link: docs/findings.md#expm1-a515
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: -20.0+1.0j}
  - op: expn
    dtype: float32
    modes: [vmap, layout, jit]
    kind: timeout
    symptom: timeout
    case_share: 0.012
    element_share: 0.012
    reason: 'Every branch runs on every element, and the continued fraction doesn''t converge for a small one'
    link: docs/findings.md#exp1-69f0
    witness:
      mode: layout
      dims: {s: [11, 7]}
      attrs: {n: 50}
      settings: {layout.inputs: [x], layout.order: rotated, layout.outputs: false}
      inputs: {x: {file: baseline.witnesses/d87b4602a208e8fd.npz}}
  - op: expn
    dtype: float32
    modes: [vmap, layout, jit]
    kind: mismatch
    symptom: wrong NaN
    where:
      x: [-2e-34 to -4.94066e-324]
    case_share: 0.011
    element_share: 0.035
    reason: 'At infinity it gives NaN, and for a huge negative x an infinity'
    link: docs/findings.md#expn-22d0
    witness:
      mode: vmap
      dims: {s: [], vmap.size: 1}
      attrs: {n: 0}
      settings: {vmap.in_axes: [-1]}
      inputs: {x: [-4.5e-44]}
  - op: expn
    dtype: float32
    modes: [vmap, layout, jit]
    kind: mismatch
    symptom: wrong NaN
    where:
      x: [-13 to -1.4e-7]
    case_share: 0.011
    element_share: 0.035
    reason: 'At infinity it gives NaN, and for a huge negative x an infinity'
    link: docs/findings.md#expn-22d0
    witness:
      mode: layout
      dims: {s: [3, 2]}
      attrs: {n: 5000}
      settings: {layout.inputs: [x], layout.order: rotated, layout.outputs: false}
      inputs: {x: {shape: [3, 2], values: [-1.663789, -1.3606572, -0.0870731, 0.45550644, -1.7691001, 0.22927025]}}
  - op: expn
    dtype: float32
    modes: [vmap, layout, jit]
    kind: mismatch
    symptom: wrong NaN
    where:
      x: [2.1e37 to inf]
    case_share: 0.011
    element_share: 0.035
    reason: 'At infinity it gives NaN, and for a huge negative x an infinity'
    link: docs/findings.md#expn-22d0
    witness:
      mode: vmap
      dims: {s: [5, 1], vmap.size: 1}
      attrs: {n: 0}
      settings: {vmap.in_axes: [-1]}
      inputs: {x: {shape: [5, 1, 1], values: [-6.197422, 0.9672341, 4.6105075, inf, -3.6834834]}}
  - op: expn
    dtype: float32
    modes: [vmap, layout, jit]
    kind: mismatch
    symptom: wrong infinity
    where:
      x: [0]
    case_share: 0.011
    element_share: 0.004
    reason: Of order 0 it is -inf at -0
    link: docs/findings.md#expn-5112
    witness:
      mode: vmap
      dims: {s: [], vmap.size: 1}
      attrs: {n: 0}
      settings: {vmap.in_axes: [-1]}
      inputs: {x: [-0.0]}
  - op: expn
    dtype: float32
    modes: [vmap, layout, jit]
    kind: mismatch
    symptom: inaccurate
    where:
      x: [0 to 1.2e-38]
    max_error: 270000
    case_share: 0.011
    element_share: 0.011
    reason: 'At 0 it gives 1 / n, not 1 / (n - 1)'
    link: docs/findings.md#expn-2898
    witness:
      mode: vmap
      dims: {s: [], vmap.size: 1}
      attrs: {n: 2}
      settings: {vmap.in_axes: [-1]}
      inputs: {x: [0.0]}
  - op: expn
    dtype: float64
    modes: [jit]
    kind: timeout
    symptom: timeout
    case_share: 0.5
    element_share: 0.5
    reason: 'Every branch runs on every element, and the continued fraction doesn''t converge for a small one'
    link: docs/findings.md#exp1-69f0
    witness:
      mode: jit
      dims: {s: [17]}
      attrs: {n: 50}
      inputs: {x: [-1.6691874166920087e+296, -1.2979393302435044e-224, -2.089381768384505e+73, -8.332526159913237e+221, -0.10450820514403587, -5.2144179630646364e-76, 5.919489864930928e+184, 9.211972420593704e-262, -4.171656288045458e+147, 1.8445706461782617e-187, -2.5966840068616485e-150, 3.6855629475916505e-113, 1.184310592234381e+259, 7.357923032112383e-39, 1.470634690061982e+36, 2.9505530451447328e+110, -6.500517026213168e-299]}
  - op: expn
    dtype: float64
    modes: [jit]
    kind: mismatch
    symptom: wrong NaN
    where:
      x: [-inf to inf]
    case_share: 0.05
    element_share: 0.05
    reason: 'At infinity it gives NaN, and for a huge negative x an infinity'
    link: docs/findings.md#expn-22d0
    witness:
      mode: jit
      dims: {s: []}
      attrs: {n: 50}
      inputs: {x: inf}
  - op: expn
    dtype: float64
    modes: [jit]
    kind: mismatch
    symptom: wrong infinity
    where:
      x: [0]
    case_share: 0.048
    element_share: 0.048
    reason: Of order 0 it is -inf at -0
    link: docs/findings.md#expn-5112
    witness:
      mode: jit
      dims: {s: [7, 10]}
      attrs: {n: 0}
      inputs: {x: {file: baseline.witnesses/c71da55657ca6a3a.npz}}
  - op: expn
    dtype: float64
    modes: [jit]
    kind: mismatch
    symptom: inaccurate
    where:
      x: [0]
    max_error: 470000000000000.0
    case_share: 0.25
    element_share: 0.11
    reason: 'At 0 it gives 1 / n, not 1 / (n - 1)'
    link: docs/findings.md#expn-2898
    witness:
      mode: jit
      dims: {s: [1, 3]}
      attrs: {n: 10}
      inputs: {x: {shape: [1, 3], values: [0.0, 1.0, 2.0]}}
  - op: expon_cdf
    dtype: float32
    modes: [jit, eager, const, vmap, layout, donate, sharded]
    kind: mismatch
    symptom: sign of zero
    where:
      x: [-1.3e-32 to 7.8e-34]
      loc: [-2.3e-16 to 7.8e-34]
      extremity: [2e31 to inf]
    case_share: 0.15
    element_share: 0.014
    reason: At -0 it gives -0
    link: docs/findings.md#expon_cdf-f1ce
    witness:
      mode: sharded
      dims: {s: [25]}
      settings: {sharded.parts: 3, sharded.axes: [-1, 0, 1, -1], sharded.further_axes: 1, sharded.further_turns: [0, 0, -1, null], sharded.reversed: true}
      inputs: {x: [209601870000.0, 1.3e-44, 3.9213954e+33, 2.7444216e-14, -1.8168402e-09, -2.4453271e+17, -7546358500000000.0, -3900.3418, 228276630000.0, -2.997863e-21, -8.181366e+37, 3.94169e+37, -1.4099905e-12, -1.98229e-40, -1.1485947e-15, 4269.475, -6.6234647e-16, -5.3e-44, 4.0578608e+30, 8114141000000000.0, 3.3916977e-23, -2.5862181e-12, 3.6373653e+32, 2.0689995e-19, -2.3300977e-12], loc: [-8.474186e-38, -2.0255845e-28, 1.6904087e-23, 4.3523892e-13, -5.634035e-16, 1.0716436e-06, -0.00019369514, 4.2572703e-26, -1.373184e-35, 1.9497419e-19, -2.3725198e-13, -6.500871e-05, 4.582463e-37, 1.37e-43, 2.971952e-39, -2.6313634e-14, 1.4566061e-20, 1.16e-43, -4.7730588e-17, -5.8094914e-27, -3.6706738e-06, -4.8317e-41, -1.0927642e-09, -0.06361891, 2.2754371e-30], scale: [418.38254, 190.61288, 0.018935159, 45.797485, 0.6509963, 18.94644, 0.008839305, 0.008589552, 7.0199203, 14.082714, 0.0031806384, 37.134182, 0.029726774, 466.1516, 5.0102873, 0.046700016, 488.59042, 0.029501678, 6.354441, 111.0263, 3.2304885, 0.30577078, 5.8181114, 0.11060139, 621.81616]}
  - op: expon_cdf
    dtype: float32
    modes: [grad, grad+vmap]
    kind: mismatch
    symptom: wrong NaN
    where:
      expected: [-1.3e-29 to 0.00049, nan]
    case_share: 0.69
    element_share: 0.51
    reason: 'Outside the support its gradient is NaN, from a branch that is not taken'
    link: docs/findings.md#pareto_cdf-a3d3
    witness:
      mode: grad
      dims: {s: []}
      settings: {grad.by: x, grad.direction: reverse}
      inputs: {x: -1.0, loc: 0.0, scale: 0.01, tangent: 1.0}
  - op: expon_cdf
    dtype: float32
    modes: [grad]
    kind: mismatch
    symptom: wrong NaN
    where:
      by_element: [false]
    case_share: 0.69
    element_share: 0.51
    reason: 'Outside the support its gradient is NaN, from a branch that is not taken'
    link: docs/findings.md#pareto_cdf-a3d3
    witness:
      mode: grad
      dims: {s: []}
      settings: {grad.by: x, grad.direction: reverse}
      inputs: {x: -1.0, loc: 0.0, scale: 0.01, tangent: 1.0}
  - op: expon_cdf
    dtype: float32
    modes: [grad, grad+vmap]
    kind: mismatch
    symptom: inaccurate
    max_error: 13000
    case_share: 0.44
    element_share: 0.049
    reason: 'It is taken as y + 1, which cancels'
    link: docs/findings.md#expm1-f8b1
    witness:
      mode: grad
      dims: {s: []}
      settings: {grad.by: x, grad.direction: reverse}
      inputs: {x: 0.0, loc: -30.0, scale: 1.0, tangent: 1.0}
  - op: factorial
    dtype: bfloat16
    modes: [jit]
    kind: mismatch
    symptom: inaccurate
    where:
      x: [5.6 to 42]
    max_error: 56
    case_share: 0.57
    element_share: 0.085
    reason: 'It is exp(lgamma(x)), so the error grows with the result'
    link: docs/findings.md#gamma-de51
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: 10.0}
  - op: factorial
    dtype: float16
    modes: [jit]
    kind: mismatch
    symptom: inaccurate
    where:
      x: [2.3 to 4.4]
    max_error: 7.9
    case_share: 0.5
    element_share: 0.011
    reason: 'It is exp(lgamma(x)), so the error grows with the result'
    link: docs/findings.md#gamma-de51
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: 3.674}
  - op: factorial
    dtype: float16
    modes: [jit]
    kind: mismatch
    symptom: inaccurate
    where:
      x: [5.6 to 11]
    max_error: 26
    case_share: 0.5
    element_share: 0.011
    reason: 'It is exp(lgamma(x)), so the error grows with the result'
    link: docs/findings.md#gamma-de51
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: 7.8}
  - op: factorial
    dtype: float64
    modes: [jit]
    kind: mismatch
    symptom: inaccurate
    where:
      x: [5.6e-14 to 0.18]
    max_error: 69
    case_share: 0.69
    element_share: 0.097
    reason: 'It is exp(lgamma(x)), so the error grows with the result'
    link: docs/findings.md#gamma-de51
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: 0.02185252802932546}
  - op: factorial
    dtype: float64
    modes: [jit]
    kind: mismatch
    symptom: inaccurate
    where:
      x: [0.19 to 730]
    max_error: 1300
    case_share: 0.69
    element_share: 0.097
    reason: 'It is exp(lgamma(x)), so the error grows with the result'
    link: docs/findings.md#gamma-de51
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: 10.0}
  - op: floor_divide
    dtype: bfloat16
    modes: [jit]
    kind: mismatch
    symptom: sign of zero
    where:
      x: [-inf to 3.2e-30]
    case_share: 0.63
    element_share: 0.15
    reason: A zero quotient takes the divisor's sign
    link: docs/findings.md#floor_divide-4691
    witness:
      mode: jit
      dims: {s: []}
      inputs: {x: -1.0, y: -2.0}
  - op: floor_divide
    dtype: float16
    modes: [jit]
    kind: mismatch
    symptom: sign of zero
    where:
      x: [-inf to 0.11]
    case_share: 0.75
    element_share: 0.11
    reason: A zero quotient takes the divisor's sign
    link: docs/findings.md#floor_divide-4691
    witness:
      mode: jit
      dims: {s: []}
      inputs: {x: -1.0, y: -2.0}
  - op: floor_divide
    dtype: float64
    modes: [jit]
    kind: mismatch
    symptom: sign of zero
    where:
      x: [-inf to 2.8e-225]
    case_share: 0.75
    element_share: 0.13
    reason: A zero quotient takes the divisor's sign
    link: docs/findings.md#floor_divide-4691
    witness:
      mode: jit
      dims: {s: []}
      inputs: {x: -1.0, y: -4.834001411203943e+174}
  - op: frexp
    dtype: float32
    modes: [sharded]
    kind: mismatch
    symptom: sign of zero
    where:
      x: [0]
    case_share: 0.013
    element_share: 0.013
    reason: 'Any op: an axis that is split into more parts than it has elements loses -0'
    link: docs/findings.md#neg-b459
    witness:
      mode: sharded
      dims: {shape: [1, 1, 1, 1, 2, 1, 4]}
      settings: {sharded.parts: 4, sharded.axes: [-2, -2]}
      inputs: {x: {shape: [1, 1, 1, 1, 2, 1, 4], values: [-1.1754944e-38, nan, 1.1754944e-38, -0.0, -1.1920929e-07, 1.1754944e-38, 1.1754944e-38, nan]}}
  - op: frexp
    dtype: float64
    modes: [jit]
    kind: mismatch
    symptom: wrong value
    where:
      x: [-1.5e-306 to 1.5e-306]
    max_error: 210
    case_share: 0.25
    element_share: 0.0055
    reason: Every subnormal is split as if it were the least one
    link: docs/findings.md#frexp-685f
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: 1.0e-308}
  - op: frexp
    dtype: float64
    modes: [jit]
    kind: mismatch
    symptom: inaccurate
    where:
      x: [-1.5e-306 to 1.5e-306]
    max_error: 1.9e+16
    case_share: 0.19
    element_share: 0.0019
    reason: Every subnormal is split as if it were the least one
    link: docs/findings.md#frexp-685f
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: 1.0e-308}
  - op: gamma
    dtype: bfloat16
    modes: [jit]
    kind: mismatch
    symptom: inaccurate
    where:
      x: [-0.0012 to -4.7e-38, 4.7e-38 to 0.00098]
    max_error: 78
    case_share: 0.63
    element_share: 0.18
    reason: 'It is exp(lgamma(x)), so the error grows with the result'
    link: docs/findings.md#gamma-de51
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: 7.9e-34}
  - op: gamma
    dtype: bfloat16
    modes: [jit]
    kind: mismatch
    symptom: inaccurate
    where:
      x: [-39 to -5.6, 5.6 to 50]
    max_error: 58
    case_share: 0.63
    element_share: 0.18
    reason: 'It is exp(lgamma(x)), so the error grows with the result'
    link: docs/findings.md#gamma-de51
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: 20.0}
  - op: gamma
    dtype: complex128
    modes: [jit]
    kind: mismatch
    symptom: wrong NaN
    where:
      extremity: [1e301 to inf]
    case_share: 0.25
    element_share: 0.084
    reason: An infinite or huge part gives NaN where the result is zero
    link: docs/findings.md#wofz-6fff
    witness:
      mode: jit
      dims: {shape: [10, 1, 4]}
      inputs: {x: {shape: [10, 1, 4], values: [inf+1.7976931348623157e+308j, -1.0+1.0j, -2.220446049250313e-16+nanj, 1.7976931348623157e+308-2.0j, 5e-324+1.7976931348623157e+308j, -1.7976931348623157e+308+nanj, inf+nanj, -0.0-0.0j, -1.7976931348623157e+308-5e-324j, 0.0-1.7976931348623157e+308j, 1.7976931348623157e+308+2.2250738585072014e-308j, 5e-324+0.0j, -0.0+1.0j, 0.0+1.0j, 2.220446049250313e-16-1.7976931348623157e+308j, -0.5+nanj, 0.5+1.7976931348623157e+308j, 0.0-5e-324j, 0.0+0.0j, -0.5-2.0j, 0.5-0.0j, 1.0+2.220446049250313e-16j, -1.7976931348623157e+308-0.5j, 0.0+nanj, 0.0+2.2250738585072014e-308j, 1.7976931348623157e+308+0.0j, 2.2250738585072014e-308-0.0j, -5e-324+0.0j, 5e-324-1.0j, 2.0+0.5j, 2.2250738585072014e-308+nanj, -inf+2.0j, -inf+nanj, nan-1.0j, 2.0-0.0j, -inf+1.7976931348623157e+308j, -0.0+2.2250738585072014e-308j, -1.0+1.0j, nan+0.0j, -1.0+1.7976931348623157e+308j]}}
  - op: gamma
    dtype: complex128
    modes: [jit]
    kind: mismatch
    symptom: inaccurate
    where:
      x.imag: [-1.3e9 to 1.9e-9, 6.7 to 7e8]
    max_error: 6.1e+16
    case_share: 0.25
    element_share: 0.019
    reason: The sine in the reflection overflows
    link: docs/findings.md#gamma-abd8
    witness:
      mode: jit
      dims: {shape: [10, 1, 4]}
      inputs: {x: {shape: [10, 1, 4], values: [-2.1143131843534984-5.923714418516865e-105j, 0.0+1.2979419019149095e-263j, 0.0+9.785121019046581e+113j, 0.0+9.012347876389667e-308j, 0.0-2.838024792783617e+228j, 0.0-2.018550353626323e+19j, 0.0-4.342342350307084e+214j, 0.0-1.0603014891905718e-153j, 0.0-2.0302759394203102e-05j, 0.0+2.5113554973752662e+20j, 0.0-1.8964667445725473e-95j, 0.0+8.829465156313589e-180j, 0.0+2.045041024198966e-226j, 0.0+8.355617323409067e+95j, 0.0+8.976790812435703e-155j, 0.0+1.279822411731521e+278j, 0.0-4.2398976227523935e-189j, 0.0-7.819912474163026e+124j, 0.0-9.615876211171112e+112j, 0.0+4.978744963297931e+150j, 0.0+839.0585779717476j, 0.0+2.010454649782626e-179j, 0.0+1.0022743643931216e+146j, 0.0+1.0195320823260781e-147j, 0.0+1.7743745729064592e-215j, 0.0-4.9923436585939004e-176j, 0.0+6.713336226192345e-140j, 0.0+1.4335620304526196e+55j, 0.0-1.5881204698667526e+279j, 0.0+3.3990426310657556e-268j, 0.0-1.3285809740724491e-130j, 0.0-4.212596768016489j, 0.0-3.0107956545553716e+290j, 0.0-1.0788453745416747e-201j, 0.0+1.5806253152484772e+48j, -0.7102974183648367-2.130194005965303e+28j, 0.0-5.120564901757982e+166j, 0.0-1.9577784615587866e+159j, 0.0-4.698275437785141e-37j, -0.7187894524096807+9.255022444192641e+120j]}}
  - op: gamma
    dtype: complex64
    modes: [jit]
    kind: mismatch
    symptom: wrong NaN
    where:
      extremity: [1.2e30 to inf]
    case_share: 0.25
    element_share: 0.039
    reason: An infinite or huge part gives NaN where the result is zero
    link: docs/findings.md#wofz-6fff
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: 0.0+3.4028235e+38j}
  - op: gamma
    dtype: complex64
    modes: [jit]
    kind: mismatch
    symptom: inaccurate
    where:
      x.imag: [-1200 to -6.7, -9.9e-6 to 130]
    max_error: 350000
    case_share: 0.32
    element_share: 0.0062
    reason: The sine in the reflection overflows
    link: docs/findings.md#gamma-abd8
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: -1.0-1.1754944e-38j}
  - op: gamma
    dtype: float16
    modes: [jit]
    kind: mismatch
    symptom: inaccurate
    where:
      x: [-0.00059 to -0.00014, 0.00014 to 0.00059]
    max_error: 8.1
    case_share: 0.44
    element_share: 0.0049
    reason: 'It is exp(lgamma(x)), so the error grows with the result'
    link: docs/findings.md#gamma-de51
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: -0.00026}
  - op: gamma
    dtype: float16
    modes: [jit]
    kind: mismatch
    symptom: inaccurate
    where:
      x: [6.1 to 13]
    max_error: 7.0
    case_share: 0.44
    element_share: 0.0049
    reason: 'It is exp(lgamma(x)), so the error grows with the result'
    link: docs/findings.md#gamma-de51
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: 9.21}
  - op: gamma
    dtype: float64
    modes: [jit]
    kind: mismatch
    symptom: inaccurate
    where:
      x: [-1.9e81 to inf]
    max_error: 1200
    case_share: 0.75
    element_share: 0.23
    reason: 'It is exp(lgamma(x)), so the error grows with the result'
    link: docs/findings.md#gamma-de51
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: 111.1090533086688}
  - op: gamma_logcdf
    dtype: float32
    modes: [jit, eager, const]
    kind: mismatch
    symptom: wrong infinity
    where:
      elements: [210 to inf]
    case_share: 0.063
    element_share: 0.00035
    reason: It takes the logarithm of a probability that is rounded next to 1
    link: docs/findings.md#gamma_logcdf-5867
    witness:
      mode: jit
      dims: {s: [17, 27]}
      inputs: {x: {file: baseline.witnesses/96dc1996ca72603c.npz}, loc: {file: baseline.witnesses/53d87baff4a937e5.npz}, scale: {file: baseline.witnesses/ab313ad9f03ed7aa.npz}, a: {file: baseline.witnesses/8b9f7d73cc7b279d.npz}}
  - op: gamma_logcdf
    dtype: float32
    modes: [jit, eager, const]
    kind: mismatch
    symptom: inaccurate
    where:
      expected: [-0.25 to -4.2e-50]
    max_error: 19000
    case_share: 0.75
    element_share: 0.12
    reason: It takes the logarithm of a probability that is rounded next to 1
    link: docs/findings.md#gamma_logcdf-5867
    witness:
      mode: jit
      dims: {s: [17, 27]}
      inputs: {x: {file: baseline.witnesses/96dc1996ca72603c.npz}, loc: {file: baseline.witnesses/53d87baff4a937e5.npz}, scale: {file: baseline.witnesses/ab313ad9f03ed7aa.npz}, a: {file: baseline.witnesses/8b9f7d73cc7b279d.npz}}
  - op: gamma_logpdf
    dtype: bfloat16
    modes: [jit]
    kind: mismatch
    symptom: inaccurate
    where:
      x: [-inf to 3.1e-36]
      extremity: [5.3e36 to inf]
    max_error: 7.0e+33
    case_share: 0.13
    element_share: 0.0062
    reason: 'Its error is absolute, so it loses every digit near its roots'
    link: docs/findings.md#lgamma-d0f9
    witness:
      mode: jit
      dims: {s: []}
      inputs: {x: 0.0, a: 1.0}
  - op: gamma_logpdf
    dtype: float16
    modes: [jit]
    kind: mismatch
    symptom: inaccurate
    where:
      x: [-inf to 4.1e-7]
      extremity: [2.4e6 to inf]
    max_error: 8.0
    case_share: 0.19
    element_share: 0.0074
    reason: 'Its error is absolute, so it loses every digit near its roots'
    link: docs/findings.md#lgamma-d0f9
    witness:
      mode: jit
      dims: {s: []}
      inputs: {x: 0.0, a: 1.0}
  - op: gamma_logsf
    dtype: float32
    modes: [jit, eager, const]
    kind: mismatch
    symptom: inaccurate
    where:
      expected: [-inf to -1e-47]
    max_error: 22000
    case_share: 0.69
    element_share: 0.051
    reason: It takes the logarithm of a probability that is rounded next to 1
    link: docs/findings.md#gamma_logcdf-5867
    witness:
      mode: eager
      dims: {s: []}
      inputs: {x: 0.0, loc: -0.1, scale: 1.0, a: 4.0}
  - op: gamma_logsf
    dtype: float32
    modes: [grad, grad+vmap]
    kind: mismatch
    symptom: inaccurate
    max_error: 370
    case_share: 0.13
    element_share: 0.021
    reason: It takes the logarithm of a probability that is rounded next to 1
    link: docs/findings.md#gamma_logcdf-5867
    witness:
      mode: grad+vmap
      dims: {s: [1, 33], vmap.size: 5}
      settings: {vmap.in_axes: [null, null, 1, 0], grad.by: loc, grad.direction: forward}
      inputs: {x: {shape: [1, 33, 1], values: [11.185303, 4.653689, -4.3118234, 7.2198076, -0.33887377, -13.205122, -1.5046021, 15.982647, 3.5575006, 0.8904861, -1.4789846, 4.653055, 21.861464, 13.456732, 13.567475, -20.25287, 4.1251874, 0.6082764, 0.81526786, -4.8611994, -2.6423573, 0.90394384, -1.8899148, 1.9811537, -4.376986, -2.4966097, -1.0324383, 2.0213141, -10.137905, 10.347027, 0.30146343, -9.955672, 1.0]}, loc: {shape: [1, 33, 1], values: [0.43942648, 1.1338226, -0.42264438, -0.307398, 0.6511806, 0.5987881, 0.6169815, 0.27979174, 0.0031921552, -0.4543192, -0.48868284, 0.03664778, 0.69880515, 0.05305192, 1.3592361, -0.4223805, -0.6521421, -0.7034495, 1.3667756, -0.04826827, 0.7417589, 0.47975102, -0.6971732, -0.71380067, 1.1853553, 0.03224726, -0.55400664, -2.194655, 0.22846082, 0.75469387, -0.5920277, -0.0, 1.0225402]}, scale: {file: baseline.witnesses/073a69dfc3d72dc2.npz}, a: {file: baseline.witnesses/d3bf54d31d879b5d.npz}, tangent: {shape: [1, 33, 1], values: [-0.6336316, -0.41830575, 1.0, 1.0, 1.0, 0.34892723, 0.5097499, 0.7412125, 0.6951086, 0.26723385, 0.37417114, -0.25870803, 1.0, 0.6395632, 0.56939334, 0.39371046, -0.6730676, -0.89462703, 0.9274011, 0.30966243, -0.41236877, -0.83974206, 1.0, -0.6251787, 0.9820874, -0.9323345, 0.95567274, 0.96421236, -0.8672362, -0.36819878, 1.0, 1.0, -0.7226692]}}
  - op: gamma_pdf
    dtype: float32
    modes: [jit, eager, const, vmap, layout, donate, sharded]
    kind: mismatch
    symptom: wrong NaN
    where:
      x: [nan]
      extremity: [8.9e43 to inf]
    case_share: 0.13
    element_share: 0.021
    reason: A NaN input gives a number
    link: docs/findings.md#uniform_pdf-460c
    witness:
      mode: eager
      dims: {s: []}
      inputs: {x: nan, loc: -2.6421304, scale: 9.466528, a: 21.116104}
  - op: gather_by_any_integer
    dtype: int64
    modes: [jit]
    kind: mismatch
    symptom: wrong value
    max_error: 1.9e+19
    case_share: 0.053
    element_share: 0.053
    reason: An index is cut to int32 before it is clamped
    link: docs/findings.md#gather_by_any_integer-1ee1
    witness:
      mode: jit
      dims: {k: 1, n: 2}
      attrs: {reach: 10000000000}
      inputs: {x: [0, 1], i: [4000000000]}
  - op: gather_by_any_integer
    dtype: int8
    modes: [jit]
    kind: error
    symptom: error
    message: 'OverflowError: Python integer out of bounds for int'
    case_share: 0.056
    element_share: 0.056
    reason: 'An axis too long for the index''s dtype is refused, although the index is in range'
    link: docs/findings.md#gather_by_any_integer-1944
    witness:
      mode: jit
      dims: {k: 11, n: 211}
      attrs: {reach: 0}
      inputs: {x: {file: baseline.witnesses/8b7adda2c3f3b8d8.npz}, i: [-71, -18, -64, 13, 21, -97, -52, -26, 95, -114, 44]}
  - op: gather_by_any_integer
    dtype: uint32
    modes: [jit]
    kind: mismatch
    symptom: wrong value
    where:
      i.largest: [130 to inf]
    max_error: 6000000000000000.0
    case_share: 0.044
    element_share: 0.044
    reason: An index is cut to int32 before it is clamped
    link: docs/findings.md#gather_by_any_integer-1ee1
    witness:
      mode: jit
      dims: {k: 1, n: 2}
      attrs: {reach: 10000000000}
      inputs: {x: [0, 1], i: [3000000000]}
  - op: gelu
    dtype: float32
    modes: [sharded]
    kind: mismatch
    symptom: sign of zero
    where:
      x: [0]
    case_share: 0.016
    element_share: 0.0075
    reason: 'Any op: an axis that is split into more parts than it has elements loses -0'
    link: docs/findings.md#neg-b459
    witness:
      mode: sharded
      dims: {shape: [1, 1, 2, 1, 1, 1]}
      settings: {sharded.parts: 2, sharded.axes: [1, 0], sharded.further_axes: 1, sharded.further_turns: [1, -1], sharded.reversed: false}
      inputs: {x: {shape: [1, 1, 2, 1, 1, 1], values: [-0.0, -1.1754944e-38]}}
  - op: gelu
    dtype: float32
    modes: [sharded]
    kind: mismatch
    symptom: sign of zero
    where:
      x: [-inf to -4.6e18]
    case_share: 0.016
    element_share: 0.0075
    reason: 'Any op: an axis that is split into more parts than it has elements loses -0'
    link: docs/findings.md#neg-b459
    witness:
      mode: sharded
      dims: {shape: [1, 1, 3, 1, 4, 1, 2, 8]}
      settings: {sharded.parts: 4, sharded.axes: [-1, -2]}
      inputs: {x: {file: baseline.witnesses/eefa4427b00f35eb.npz}}
  - op: gelu_tanh
    dtype: float32
    modes: [sharded]
    kind: mismatch
    symptom: sign of zero
    where:
      x: [0]
    case_share: 0.063
    element_share: 0.0071
    reason: 'Any op: an axis that is split into more parts than it has elements loses -0'
    link: docs/findings.md#neg-b459
    witness:
      mode: sharded
      dims: {shape: [1, 1, 1, 1, 1, 1, 2]}
      settings: {sharded.parts: 2, sharded.axes: [0, -1], sharded.further_axes: 2, sharded.further_turns: [null, null, 0, 0], sharded.reversed: false}
      inputs: {x: {shape: [1, 1, 1, 1, 1, 1, 2], values: [-0.0, inf]}}
  - op: gennorm_cdf
    dtype: float32
    modes: [jit, eager, const, vmap]
    kind: mismatch
    symptom: inaccurate
    where:
      x: [-inf to -0.5]
    max_error: 4300
    case_share: 0.57
    element_share: 0.054
    reason: 'It subtracts from 1/2, so the lower tail is lost'
    link: docs/findings.md#gennorm_cdf-d9f4
    witness:
      mode: jit
      dims: {s: [2, 12]}
      inputs: {x: {shape: [2, 12], values: [0.0156008955, 1.359243e-39, 1.01136005e-26, -4.748374e-27, 0.27462986, 2.7725e-41, 1.1964726e-14, 122808620000.0, -356002660000.0, -4.600368e-06, -6770134000.0, 5.752453e+27, 5.680855e-09, -3.99637e+20, 2.9761106e+32, -8.129253e+35, 2.2e-44, -1.1077525e-24, -5.27e-43, 2.2438493e-07, -7.159567e-11, -566.84216, -1.3409796e-38, -1.1702489e-20]}, beta: {shape: [1, 12], values: [2.241265, 0.5009697, 5.9454956, 0.18420331, 7.1611714, 1.6584173, 13.10003, 11.258911, 0.13735601, 0.115965426, 0.15902008, 0.26820397]}}
  - op: geom_logpmf
    dtype: float32
    modes: [jit, eager, const, vmap, layout, donate, sharded]
    kind: mismatch
    symptom: wrong infinity
    where:
      expected: [-inf to -2800, nan]
      fraction: ["0.5"]
    case_share: 1
    element_share: 1
    reason: 'A count that is not a whole number has a probability, which may exceed 1'
    link: docs/findings.md#binom_pmf-8f13
    witness:
      mode: jit
      dims: {s: []}
      attrs: {fraction: 0.5}
      inputs: {k: 0, loc: 0, p: 1.0}
  - op: geom_logpmf
    dtype: float32
    modes: [grad, grad+vmap]
    kind: mismatch
    symptom: inaccurate
    where:
      expected: [-0.71 to 1]
    max_error: 9.4e+55
    case_share: 0.17
    element_share: 1
    reason: 'A count that is not a whole number has a probability, which may exceed 1'
    link: docs/findings.md#binom_pmf-8f13
    witness:
      mode: grad
      dims: {s: []}
      attrs: {fraction: 0.5}
      settings: {grad.by: p, grad.direction: reverse}
      inputs: {k: 0, loc: 0, p: 0.1, tangent: 1.0}
  - op: geom_logpmf
    dtype: float32
    modes: [grad+vmap, grad]
    kind: mismatch
    symptom: inaccurate
    where:
      by_element: [false]
    max_error: 1.5e+54
    case_share: 0.17
    element_share: 1
    reason: 'A count that is not a whole number has a probability, which may exceed 1'
    link: docs/findings.md#binom_pmf-8f13
    witness:
      mode: grad
      dims: {s: []}
      attrs: {fraction: 0.5}
      settings: {grad.by: p, grad.direction: reverse}
      inputs: {k: 0, loc: 0, p: 0.1, tangent: 1.0}
  - op: geom_pmf
    dtype: float32
    modes: [jit, eager, const, vmap, layout, donate, sharded]
    kind: mismatch
    symptom: wrong infinity
    case_share: 0.063
    element_share: 0.032
    reason: 'A count that is not a whole number has a probability, which may exceed 1'
    link: docs/findings.md#binom_pmf-8f13
    witness:
      mode: jit
      dims: {s: []}
      attrs: {fraction: 0.5}
      inputs: {k: -2, loc: -2, p: 1.0}
  - op: geom_pmf
    dtype: float32
    modes: [jit, eager, const, vmap, layout, donate, sharded]
    kind: mismatch
    symptom: inaccurate
    where:
      expected: [-inf to 6.9e-282]
    max_error: 5.0e+50
    case_share: 1
    element_share: 0.78
    reason: 'A count that is not a whole number has a probability, which may exceed 1'
    link: docs/findings.md#binom_pmf-8f13
    witness:
      mode: jit
      dims: {s: []}
      attrs: {fraction: 0.5}
      inputs: {k: 0, loc: 0, p: 0.1}
  - op: geom_pmf
    dtype: float32
    modes: [grad]
    kind: mismatch
    symptom: wrong NaN
    case_share: 0.25
    element_share: 0.013
    reason: 'A count that is not a whole number has a probability, which may exceed 1'
    link: docs/findings.md#binom_pmf-8f13
    witness:
      mode: grad
      dims: {s: []}
      attrs: {fraction: 0.5}
      settings: {grad.by: p, grad.direction: forward}
      inputs: {k: 0, loc: 0, p: 1.0, tangent: 1.0}
  - op: geom_pmf
    dtype: float32
    modes: [grad]
    kind: mismatch
    symptom: inaccurate
    max_error: 3.4e+61
    case_share: 1
    element_share: 0.88
    reason: 'A count that is not a whole number has a probability, which may exceed 1'
    link: docs/findings.md#binom_pmf-8f13
    witness:
      mode: grad
      dims: {s: []}
      attrs: {fraction: 0.5}
      settings: {grad.by: p, grad.direction: reverse}
      inputs: {k: 0, loc: 0, p: 0.58564216, tangent: 1.0}
  - op: geom_pmf
    dtype: float32
    modes: [grad]
    kind: mismatch
    symptom: inaccurate
    where:
      by_element: [false]
    max_error: 4.0e+49
    case_share: 1
    element_share: 0.88
    reason: 'A count that is not a whole number has a probability, which may exceed 1'
    link: docs/findings.md#binom_pmf-8f13
    witness:
      mode: grad
      dims: {s: []}
      attrs: {fraction: 0.5}
      settings: {grad.by: p, grad.direction: reverse}
      inputs: {k: 0, loc: 0, p: 0.58564216, tangent: 1.0}
  - op: gumbel_l_cdf
    dtype: float32
    modes: [grad]
    kind: mismatch
    symptom: wrong NaN
    where:
      expected: [-3.5e-18 to 8.9e-16, nan]
    case_share: 0.94
    element_share: 0.32
    reason: 'It is the exponential of a logarithm, so its derivative is NaN far down the tail'
    link: docs/findings.md#gumbel_l_cdf-ac01
    witness:
      mode: grad
      dims: {s: []}
      settings: {grad.by: x, grad.direction: reverse}
      inputs: {x: -1.0, loc: 0.0, scale: 0.01, tangent: 1.0}
  - op: gumbel_l_cdf
    dtype: float32
    modes: [grad]
    kind: mismatch
    symptom: wrong NaN
    where:
      by_element: [false]
    case_share: 0.94
    element_share: 0.32
    reason: 'It is the exponential of a logarithm, so its derivative is NaN far down the tail'
    link: docs/findings.md#gumbel_l_cdf-ac01
    witness:
      mode: grad
      dims: {s: []}
      settings: {grad.by: x, grad.direction: reverse}
      inputs: {x: -1.0, loc: 0.0, scale: 0.01, tangent: 1.0}
  - op: gumbel_l_cdf
    dtype: float32
    modes: [grad]
    kind: mismatch
    symptom: inaccurate
    where:
      expected: [-inf to 9.9e-237, 1.8e-40 to 0.12]
    max_error: 5800
    case_share: 0.57
    element_share: 0.026
    reason: 'It is the exponential of a logarithm, so its derivative is NaN far down the tail'
    link: docs/findings.md#gumbel_l_cdf-ac01
    witness:
      mode: grad
      dims: {s: []}
      settings: {grad.by: x, grad.direction: reverse}
      inputs: {x: 1.0, loc: -2.0, scale: 1.0000002, tangent: 1.0}
  - op: gumbel_l_logcdf
    dtype: float32
    modes: [jit, eager, const, vmap]
    kind: mismatch
    symptom: inaccurate
    where:
      expected: [-0.0024 to -2.5e-57]
    max_error: 3500
    case_share: 0.5
    element_share: 0.061
    reason: It takes the logarithm of a probability that is rounded next to 1
    link: docs/findings.md#gamma_logcdf-5867
    witness:
      mode: jit
      dims: {s: []}
      inputs: {x: 1.0, loc: -5.0, scale: 2.0}
  - op: gumbel_l_logcdf
    dtype: float32
    modes: [grad]
    kind: mismatch
    symptom: inaccurate
    where:
      expected: [-0.0011 to -2.4e-63, 3.5e-133 to 0.0079]
    max_error: 5100
    case_share: 0.75
    element_share: 0.019
    reason: It takes the logarithm of a probability that is rounded next to 1
    link: docs/findings.md#gamma_logcdf-5867
    witness:
      mode: grad
      dims: {s: []}
      settings: {grad.by: scale, grad.direction: reverse}
      inputs: {x: 0.44438404, loc: -0.22508103, scale: 0.22508103, tangent: 1.0}
  - op: gumbel_l_logcdf
    dtype: float32
    modes: [grad]
    kind: mismatch
    symptom: inaccurate
    where:
      by_element: [false]
    max_error: 260000
    case_share: 0.75
    element_share: 0.019
    reason: It takes the logarithm of a probability that is rounded next to 1
    link: docs/findings.md#gamma_logcdf-5867
    witness:
      mode: grad
      dims: {s: [33, 33]}
      settings: {grad.by: scale, grad.direction: reverse}
      inputs: {x: {shape: [33, 1], values: [-0.9933117, -0.93270564, -0.8720996, -0.8114935, -0.7508875, -0.69028145, -0.6296754, -0.5690693, -0.50846326, -0.44785717, -0.3872511, -0.32664505, -0.266039, -0.20543294, -0.14482687, -0.08422082, -0.023614757, 0.036991302, 0.09759736, 0.15820342, 0.21880949, 0.27941555, 0.3400216, 0.40062767, 0.46123374, 0.5218398, 0.58244586, 0.6430519, 0.703658, 0.76426405, 0.8248701, 0.8854762, 0.94608223]}, loc: {shape: [1, 33], values: [-0.9933117, -7.554743, -0.8720996, -0.8114935, 6.9907117, -0.69028145, 3.3543482, -0.5690693, -0.50846326, -0.44785717, -0.3872511, -0.32664505, -0.266039, -0.20543294, -0.14482687, -0.08422082, -0.023614757, 0.036991302, 0.09759736, 0.15820342, 0.21880949, 8.202833, 0.3400216, -9.978985, 2.142227, -1.4941368, -5.736561, 0.6430519, 0.703658, 0.76426405, 0.8248701, 0.8854762, -3.3123186]}, scale: {shape: [1, 33], values: [0.03594513, 0.6307215, 0.2177633, 0.94503605, 0.44890335, 0.75193363, 0.64200574, 0.87314576, 0.14587305, 0.5813997, 0.08526699, 0.26708516, 0.6913276, 0.50950944, 0.88443, 0.3882973, 0.8125397, 0.8238239, 0.33897543, 0.09655119, 0.7026118, 0.57011545, 0.3995815, 0.27836937, 0.32769123, 0.46018755, 0.15715726, 0.9337518, 0.024660932, 0.9943579, 0.5207936, 0.20647912, 0.76321787]}, tangent: {shape: [1, 33], values: [0.99999976, 0.99999803, 1.0, 1.0, 1.0, 1.0, 1.0, -0.99999976, 0.99998564, -0.5000002, 0.9999993, -0.49999988, -0.99999976, 0.9999995, 0.5000001, -0.49927434, 0.99999976, -0.4999919, 1.0, 1.0, 0.99999976, 1.0, 1.0, 1.0, 0.9997693, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, -0.4961796, 0.9999999]}}
  - op: gumbel_l_logpdf
    dtype: float32
    modes: [jit, eager, const, vmap, layout, donate, sharded]
    kind: mismatch
    symptom: wrong infinity
    where:
      x: [4.9e27 to inf, nan]
      extremity: [7.9e28 to inf]
    case_share: 0.25
    element_share: 0.067
    reason: 'At the infinite end of its short tail, it subtracts infinity from infinity and gives NaN'
    link: docs/findings.md#gumbel_l_logpdf-0ea9
    witness:
      mode: jit
      dims: {s: []}
      inputs: {x: inf, loc: 0.0, scale: 1.0}
  - op: gumbel_l_logpdf
    dtype: float32
    modes: [grad, grad+vmap]
    kind: error
    symptom: error
    message: 'TypeError: Called multiply with a float array. floats do not support any operations by design becaus'
    case_share: 0.34
    element_share: 1
    reason: 'The derivative fails inside JAX, since `xlogy` is given an integer'
    link: docs/findings.md#gumbel_l_logpdf-c2bd
    witness:
      mode: grad
      dims: {s: [0]}
      settings: {grad.by: scale, grad.direction: forward}
      inputs: {x: [0.07801556], loc: [], scale: [], tangent: []}
  - op: gumbel_l_pdf
    dtype: float32
    modes: [eager, const, vmap, layout, donate, sharded]
    kind: mismatch
    symptom: wrong NaN
    case_share: 0.063
    element_share: 0.0045
    reason: 'At the infinite end of its short tail, it subtracts infinity from infinity and gives NaN'
    link: docs/findings.md#gumbel_l_logpdf-0ea9
    witness:
      mode: sharded
      dims: {s: [1, 16]}
      settings: {sharded.parts: 2, sharded.axes: [-1, -1, 0, -1], sharded.further_axes: 1, sharded.further_turns: [0, null, null, 1], sharded.reversed: true}
      inputs: {x: {shape: [1, 16], values: [-1.1754944e-38, -0.0, -inf, 1.0, 0.0, 1.0, 1.1754944e-38, -1.0, -1.0, nan, -1.0, 3.4028235e+38, -0.5, -0.5, nan, 0.0]}, loc: {shape: [1, 16], values: [-0.31700483, -0.0, -1000.0, 1.0, 0.0, 1.0, 1.1754944e-38, -0.8170048, -1.0, 0.0, -0.9420048, 1000.0, -0.5, -0.5, -0.06700482, 0.5579952]}, scale: {shape: [1, 16], values: [0.0014764548, 5.415007, 0.0044304817, 2.517737, 108.6923, 3.373267, 3.3833551, 0.048663784, 0.13491623, 59.590424, 136.15259, 0.0063582305, 8.011581, 1.7709432, 1.3751359, 0.16487344]}}
  - op: gumbel_l_pdf
    dtype: float32
    modes: [jit, eager, const, vmap, layout, donate, sharded]
    kind: mismatch
    symptom: wrong infinity
    where:
      x: [1.2e27 to inf, nan]
      extremity: [1.9e25 to inf]
    case_share: 0.19
    element_share: 0.0077
    reason: 'At the infinite end of its short tail, it subtracts infinity from infinity and gives NaN'
    link: docs/findings.md#gumbel_l_logpdf-0ea9
    witness:
      mode: jit
      dims: {s: []}
      inputs: {x: inf, loc: 0.0, scale: 1.0}
  - op: gumbel_l_pdf
    dtype: float32
    modes: [grad, grad+vmap]
    kind: error
    symptom: error
    message: 'TypeError: Called multiply with a float array. floats do not support any operations by design becaus'
    case_share: 0.67
    element_share: 1
    reason: 'The derivative fails inside JAX, since `xlogy` is given an integer'
    link: docs/findings.md#gumbel_l_logpdf-c2bd
    witness:
      mode: grad
      dims: {s: [0, 0]}
      settings: {grad.by: scale, grad.direction: reverse}
      inputs: {x: {shape: [0, 1], values: []}, loc: {shape: [1, 1], values: [-956.77686]}, scale: {shape: [0, 1], values: []}, tangent: {shape: [0, 1], values: []}}
  - op: gumbel_l_ppf
    dtype: float32
    modes: [jit, eager, const, vmap, layout, donate, sharded]
    kind: mismatch
    symptom: wrong NaN
    where:
      q: [-inf to 3.1e-36, 0.7 to inf, nan]
    case_share: 0.57
    element_share: 0.35
    reason: At 0 and 1 it is NaN
    link: docs/findings.md#gumbel_l_ppf-7e1c
    witness:
      mode: jit
      dims: {s: []}
      inputs: {q: 0.0, loc: 0.0, scale: 1.0}
  - op: gumbel_l_ppf
    dtype: float32
    modes: [grad, grad+vmap]
    kind: error
    symptom: error
    message: 'TypeError: Called multiply with a float array. floats do not support any operations by design becaus'
    case_share: 0.6
    element_share: 1
    reason: 'The derivative fails inside JAX, since `xlogy` is given an integer'
    link: docs/findings.md#gumbel_l_logpdf-c2bd
    witness:
      mode: grad
      dims: {s: [0]}
      settings: {grad.by: q, grad.direction: forward}
      inputs: {q: [], loc: [], scale: [], tangent: []}
  - op: gumbel_r_logpdf
    dtype: float32
    modes: [eager, const, vmap, layout, donate, sharded]
    kind: mismatch
    symptom: wrong NaN
    case_share: 0.063
    element_share: 0.0045
    reason: 'At the infinite end of its short tail, it subtracts infinity from infinity and gives NaN'
    link: docs/findings.md#gumbel_l_logpdf-0ea9
    witness:
      mode: eager
      dims: {s: []}
      inputs: {x: -5.0e+36, loc: 0.0, scale: 0.01}
  - op: gumbel_r_logpdf
    dtype: float32
    modes: [jit, eager, const, vmap, layout, donate, sharded]
    kind: mismatch
    symptom: wrong infinity
    where:
      x: [-inf to -3e26, nan]
      extremity: [3e26 to inf]
    case_share: 0.25
    element_share: 0.043
    reason: 'At the infinite end of its short tail, it subtracts infinity from infinity and gives NaN'
    link: docs/findings.md#gumbel_l_logpdf-0ea9
    witness:
      mode: sharded
      dims: {s: [0, 2]}
      settings: {sharded.parts: 3, sharded.axes: [-1, -2, -1, 1]}
      inputs: {x: {shape: [1, 2], values: [0.0, -inf]}, loc: {shape: [1, 2], values: [0.0, 0.0]}, scale: {shape: [1, 1], values: [1.0]}}
  - op: gumbel_r_logpdf
    dtype: float32
    modes: [grad, grad+vmap]
    kind: error
    symptom: error
    message: 'TypeError: Called multiply with a float array. floats do not support any operations by design becaus'
    case_share: 0.67
    element_share: 1
    reason: 'The derivative fails inside JAX, since `xlogy` is given an integer'
    link: docs/findings.md#gumbel_l_logpdf-c2bd
    witness:
      mode: grad
      dims: {s: [0, 0]}
      settings: {grad.by: scale, grad.direction: reverse}
      inputs: {x: {shape: [0, 0], values: []}, loc: {shape: [0, 0], values: []}, scale: 1.0, tangent: 1.0}
  - op: gumbel_r_pdf
    dtype: float32
    modes: [eager, const, vmap, layout, donate, sharded]
    kind: mismatch
    symptom: wrong NaN
    case_share: 0.25
    element_share: 0.029
    reason: 'At the infinite end of its short tail, it subtracts infinity from infinity and gives NaN'
    link: docs/findings.md#gumbel_l_logpdf-0ea9
    witness:
      mode: eager
      dims: {s: []}
      inputs: {x: -inf, loc: 0.0, scale: 1.0}
  - op: gumbel_r_pdf
    dtype: float32
    modes: [jit, eager, const, vmap, layout, donate, sharded]
    kind: mismatch
    symptom: wrong infinity
    where:
      x: [-inf to -2e31, nan]
      extremity: [8.1e31 to inf]
    case_share: 0.25
    element_share: 0.0097
    reason: 'At the infinite end of its short tail, it subtracts infinity from infinity and gives NaN'
    link: docs/findings.md#gumbel_l_logpdf-0ea9
    witness:
      mode: sharded
      dims: {s: [0, 2]}
      settings: {sharded.parts: 4, sharded.axes: [1, -1, -1, -2]}
      inputs: {x: [0.0, -5.0e+36], loc: {shape: [1, 2], values: [0.0, 0.0]}, scale: {shape: [1, 2], values: [1.0, 0.01]}}
  - op: gumbel_r_pdf
    dtype: float32
    modes: [grad, grad+vmap]
    kind: error
    symptom: error
    message: 'TypeError: Called multiply with a float array. floats do not support any operations by design becaus'
    case_share: 0.25
    element_share: 1
    reason: 'The derivative fails inside JAX, since `xlogy` is given an integer'
    link: docs/findings.md#gumbel_l_logpdf-c2bd
    witness:
      mode: grad+vmap
      dims: {s: [0], vmap.size: 1}
      settings: {vmap.in_axes: [0, 0, null], grad.by: scale, grad.direction: reverse}
      inputs: {x: {shape: [0, 1], values: []}, loc: {shape: [0, 1], values: []}, scale: {shape: [0, 1], values: []}, tangent: {shape: [0, 1], values: []}}
  - op: gumbel_r_ppf
    dtype: float32
    modes: [jit, eager, const, vmap, layout, donate, sharded]
    kind: mismatch
    symptom: wrong NaN
    where:
      q: [-inf to 3.1e-36, 0.7 to inf, nan]
    case_share: 0.63
    element_share: 0.47
    reason: At 0 and 1 it is NaN
    link: docs/findings.md#gumbel_l_ppf-7e1c
    witness:
      mode: jit
      dims: {s: []}
      inputs: {q: 0.0, loc: 0.0, scale: 1.0}
  - op: gumbel_r_ppf
    dtype: float32
    modes: [grad, grad+vmap]
    kind: error
    symptom: error
    message: 'TypeError: Called multiply with a float array. floats do not support any operations by design becaus'
    case_share: 0.67
    element_share: 1
    reason: 'The derivative fails inside JAX, since `xlogy` is given an integer'
    link: docs/findings.md#gumbel_l_logpdf-c2bd
    witness:
      mode: grad
      dims: {s: []}
      settings: {grad.by: q, grad.direction: reverse}
      inputs: {q: 0.0, loc: 0.0, scale: 1.0, tangent: 1.0}
  - op: gumbel_r_sf
    dtype: float32
    modes: [jit, eager, const, vmap, layout, donate, sharded]
    kind: mismatch
    symptom: inaccurate
    where:
      expected: [7.3e-40 to 0.0013]
    max_error: 13000
    case_share: 0.63
    element_share: 0.11
    reason: 'It is 1 minus the distribution function, so the tail is lost'
    link: docs/findings.md#gumbel_r_sf-0b43
    witness:
      mode: jit
      dims: {s: []}
      inputs: {x: 0.0, loc: -20.0, scale: 1.0}
  - op: hyp2f1
    dtype: float32
    modes: [eager, const, jit]
    kind: mismatch
    symptom: wrong NaN
    case_share: 0.022
    element_share: 0.022
    reason: 'The series is cut off at 250 terms, too few near x = 1'
    link: docs/findings.md#hyp2f1-bc59
    witness:
      mode: eager
      dims: {s: []}
      inputs: {a: 1000.0, b: 1000.0, c: 2.0, x: -1.0}
  - op: hyp2f1
    dtype: float32
    modes: [eager, const, jit]
    kind: mismatch
    symptom: wrong infinity
    where:
      expected: [1 to inf, nan]
    case_share: 0.021
    element_share: 0.021
    reason: 'The series is cut off at 250 terms, too few near x = 1'
    link: docs/findings.md#hyp2f1-bc59
    witness:
      mode: const
      dims: {s: [10]}
      settings: {const.inputs: [b]}
      inputs: {a: [0.99999964, 0.49999982, 0.0100000035, 2.0056818, 0.9999999, 0.99999976, 0.4998645, 3.0000002, 988.77155, 2.0], b: [3.1218705, 2.0000002, 1.0019528, 0.046250537, 0.48992196, 0.4999999, 3.000736, 2.000061, 1.0000002, 2.9999819], c: [1.428848, 2.9999993, 0.010070182, 1.0037477, 0.038806796, 0.9998927, 999.9998, 0.02, 0.1348919, 0.010000001], x: 1.0}
  - op: hyp2f1
    dtype: float32
    modes: [eager, const, jit]
    kind: mismatch
    symptom: inaccurate
    max_error: 780000000000.0
    case_share: 0.021
    element_share: 0.021
    reason: 'The series is cut off at 250 terms, too few near x = 1'
    link: docs/findings.md#hyp2f1-bc59
    witness:
      mode: const
      dims: {s: [10]}
      settings: {const.inputs: [b]}
      inputs: {a: [30.488708, 690.0298, 453.18646, 706.91797, 247.80658, 421.19778, 461.0844, 47.82663, 274.27634, 810.20483], b: [0.04154492, 4.2179594, 0.48635146, 818.58813, 1.9735509, 0.028728316, 36.980762, 291.69952, 0.567938, 0.010669968], c: [5.8173137, 344.21725, 422.60645, 832.9726, 943.5082, 796.8507, 633.2728, 26.150589, 889.2956, 481.4771], x: 0.5113766}
  - op: hyp2f1
    dtype: float64
    modes: [jit]
    kind: mismatch
    symptom: inaccurate
    max_error: 9100000000000000.0
    case_share: 0.1
    element_share: 0.1
    reason: 'The series is cut off at 250 terms, too few near x = 1'
    link: docs/findings.md#hyp2f1-bc59
    witness:
      mode: jit
      dims: {s: []}
      inputs: {a: 1.0, b: 1000.0, c: 0.01282922657827813, x: -0.8268942869066733}
  - op: hypot
    dtype: float32
    modes: [hessian]
    kind: mismatch
    symptom: wrong NaN
    case_share: 0.13
    element_share: 0.0084
    reason: A square or a product overflows or underflows before the derivative does
    link: docs/findings.md#asinh-5cb3
    witness:
      mode: hessian
      dims: {s: [384]}
      settings: {grad.by: y, grad.direction: reverse, hessian.by: y, hessian.direction: reverse}
      inputs: {x: {file: baseline.witnesses/d849606c00db7fc7.npz}, y: {file: baseline.witnesses/6d40d261232f657e.npz}, tangent: {file: baseline.witnesses/b4618fda0bea0319.npz}, second_tangent: {file: baseline.witnesses/e5af0c038036c714.npz}}
  - op: hypot
    dtype: float32
    modes: [hessian]
    kind: mismatch
    symptom: wrong infinity
    case_share: 0.063
    element_share: 0.00019
    reason: A square or a product overflows or underflows before the derivative does
    link: docs/findings.md#asinh-5cb3
    witness:
      mode: hessian
      dims: {s: [384]}
      settings: {grad.by: y, grad.direction: reverse, hessian.by: y, hessian.direction: reverse}
      inputs: {x: {file: baseline.witnesses/d849606c00db7fc7.npz}, y: {file: baseline.witnesses/6d40d261232f657e.npz}, tangent: {file: baseline.witnesses/b4618fda0bea0319.npz}, second_tangent: {file: baseline.witnesses/e5af0c038036c714.npz}}
  - op: hypot
    dtype: float32
    modes: [hessian]
    kind: mismatch
    symptom: inaccurate
    max_error: 530000
    case_share: 0.69
    element_share: 0.2
    reason: 'At equal operands it is 0, since the larger and the smaller are then the same'
    link: docs/findings.md#hypot-fc10
    witness:
      mode: hessian
      dims: {s: [64, 64]}
      settings: {grad.by: y, grad.direction: reverse, hessian.by: y, hessian.direction: reverse}
      inputs: {x: {file: baseline.witnesses/a2f5448c3a98fc97.npz}, y: {file: baseline.witnesses/c04e293cd01efecb.npz}, tangent: {shape: [1, 64], fill: 1.0}, second_tangent: {shape: [1, 64], fill: 1.0, at: [8, 16, 26, 35], values: [0.28770265, 0.25565562, -0.27776784, -0.30432832]}}
  - op: hypot
    dtype: float32
    modes: [hessian]
    kind: mismatch
    symptom: inaccurate
    where:
      by_element: [false]
    max_error: 5600000.0
    case_share: 0.69
    element_share: 0.2
    reason: 'At equal operands it is 0, since the larger and the smaller are then the same'
    link: docs/findings.md#hypot-fc10
    witness:
      mode: hessian
      dims: {s: [64, 64]}
      settings: {grad.by: y, grad.direction: reverse, hessian.by: y, hessian.direction: reverse}
      inputs: {x: {file: baseline.witnesses/a2f5448c3a98fc97.npz}, y: {file: baseline.witnesses/c04e293cd01efecb.npz}, tangent: {shape: [1, 64], fill: 1.0}, second_tangent: {shape: [1, 64], fill: 1.0, at: [8, 16, 26, 35], values: [0.28770265, 0.25565562, -0.27776784, -0.30432832]}}
  - op: i0
    dtype: bfloat16
    modes: [jit]
    kind: mismatch
    symptom: wrong NaN
    where:
      x: [-inf to -3.4e38, 3.4e38 to inf]
    case_share: 0.13
    element_share: 0.011
    reason: 'The factor exp(x) overflows first, and an infinite x gives NaN'
    link: docs/findings.md#bessel_i0-295c
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: inf}
  - op: i0
    dtype: bfloat16
    modes: [jit]
    kind: mismatch
    symptom: wrong infinity
    where:
      x: [-190 to -53, 58 to 140]
    case_share: 0.25
    element_share: 0.0095
    reason: 'The factor exp(x) overflows first, and an infinite x gives NaN'
    link: docs/findings.md#bessel_i0-295c
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: 90.0}
  - op: i0
    dtype: float16
    modes: [jit]
    kind: mismatch
    symptom: wrong NaN
    where:
      x: [-inf to -65000, 65000 to inf]
    case_share: 0.19
    element_share: 0.012
    reason: 'The factor exp(x) overflows first, and an infinite x gives NaN'
    link: docs/findings.md#bessel_i0-295c
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: -inf}
  - op: i0
    dtype: float16
    modes: [jit]
    kind: mismatch
    symptom: wrong infinity
    where:
      x: [-16 to -8.7, 8.7 to 16]
    case_share: 0.5
    element_share: 0.053
    reason: 'The factor exp(x) overflows first, and an infinite x gives NaN'
    link: docs/findings.md#bessel_i0-295c
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: 12.0}
  - op: i0
    dtype: float32
    modes: [hessian]
    kind: mismatch
    symptom: wrong NaN
    where:
      x: [-310 to -49, 45 to 240]
    case_share: 0.13
    element_share: 0.023
    reason: 'The factor exp(x) overflows first, and an infinite x gives NaN'
    link: docs/findings.md#bessel_i0-295c
    witness:
      mode: hessian
      dims: {shape: []}
      settings: {grad.by: x, grad.direction: reverse, hessian.by: x, hessian.direction: forward}
      inputs: {x: -90.6864, tangent: 1.0, second_tangent: 1.0}
  - op: i0
    dtype: float32
    modes: [hessian]
    kind: mismatch
    symptom: inaccurate
    where:
      x: [0]
    max_error: 130000
    case_share: 0.57
    element_share: 0.17
    reason: At 0 it is 0
    link: docs/findings.md#i0-ab17
    witness:
      mode: hessian
      dims: {shape: []}
      settings: {grad.by: x, grad.direction: reverse, hessian.by: x, hessian.direction: forward}
      inputs: {x: 0.0, tangent: 1.0, second_tangent: 1.0}
  - op: i0
    dtype: float64
    modes: [jit]
    kind: mismatch
    symptom: wrong NaN
    where:
      x: [-inf to -7.3e252, 3.7e227 to inf]
    case_share: 0.063
    element_share: 0.0074
    reason: 'The factor exp(x) overflows first, and an infinite x gives NaN'
    link: docs/findings.md#bessel_i0-295c
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: -inf}
  - op: igamma
    dtype: bfloat16
    modes: [jit]
    kind: mismatch
    symptom: wrong NaN
    case_share: 0.25
    element_share: 0.035
    reason: The factor in front is the exponential of large terms that cancel
    link: docs/findings.md#igamma-19a4
    witness:
      mode: jit
      dims: {s: []}
      inputs: {a: inf, x: 3.39e+38}
  - op: igamma
    dtype: bfloat16
    modes: [jit]
    kind: mismatch
    symptom: inaccurate
    max_error: 2800
    case_share: 0.042
    element_share: 0.042
    reason: The factor in front is the exponential of large terms that cancel
    link: docs/findings.md#igamma-19a4
    witness:
      mode: jit
      dims: {s: [17, 17]}
      inputs: {a: {shape: [17, 1], values: [15050000000000.0, 9.1e-34, 6.26e+17, 1.103e+27, 0.205, 1.93e+36, 6.7e-20, 2.8e-15, 2.63e+22, 2.19e-38, 4.9e-06, 1.17e-10, 4.6e+31, 3.83e-29, 359000000.0, 1.596e-24, 8600.0]}, x: {shape: [1, 17], values: [54200000000000.0, 1.66e+32, 2.26e+18, 31000.0, 1290000000.0, 5.76e-24, 2.4e-19, 3.27e-33, 3.97e+27, 1.38e-28, 0.74, 4.22e-10, 1.76e-05, 1.01e-14, 6.94e+36, 9.44e+22, 7.9e-38]}}
  - op: igamma
    dtype: float16
    modes: [jit]
    kind: mismatch
    symptom: wrong NaN
    where:
      a: [32000 to inf, nan]
      extremity: [1.4e6 to inf]
    case_share: 0.25
    element_share: 0.0088
    reason: The factor in front is the exponential of large terms that cancel
    link: docs/findings.md#igamma-19a4
    witness:
      mode: jit
      dims: {s: []}
      inputs: {a: inf, x: inf}
  - op: igamma
    dtype: float32
    modes: [eager, layout, donate, jit, const, vmap]
    kind: timeout
    symptom: timeout
    case_share: 0.014
    element_share: 0.014
    reason: 'The series takes more steps the larger a is, with no limit'
    link: docs/findings.md#igamma-6e46
    witness:
      mode: layout
      dims: {s: [11, 5]}
      settings: {layout.inputs: [x], layout.order: rotated, layout.outputs: false}
      inputs: {a: {shape: [1, 1], values: [3.4028235e+38]}, x: {file: baseline.witnesses/5aa687782549f1c0.npz}}
  - op: igamma
    dtype: float32
    modes: [eager, layout, donate, jit, const, vmap]
    kind: mismatch
    symptom: wrong NaN
    where:
      a: [-inf to 2.3e-13, 10 to inf, nan]
    case_share: 0.063
    element_share: 0.004
    reason: The factor in front is the exponential of large terms that cancel
    link: docs/findings.md#igamma-19a4
    witness:
      mode: eager
      dims: {s: [16]}
      inputs: {a: [8388980.0, 52254.164, 127.99839, 1.0842019e-19, 127.99174, 1.1754946e-38, 88.722855, 1.1754865e-38, 255.90564, 2147484200.0, 126.014915, 22.999851, 33971.168, 87.33655, 9.223369e+18, 15.937863], x: [9.223447e+18]}
  - op: igamma
    dtype: float32
    modes: [eager, layout, donate, jit, const, vmap]
    kind: mismatch
    symptom: wrong infinity
    case_share: 0.013
    element_share: 0.013
    reason: The factor in front is the exponential of large terms that cancel
    link: docs/findings.md#igamma-19a4
    witness:
      mode: donate
      dims: {s: [17]}
      settings: {donate.first: a}
      inputs: {a: [1.8446744e+19, 3.1415935, 2808436500.0, 88.72294, 4.7109747, 126.00002, 32768.004, 2147484000.0, 1.8446741e+19, 3.141592, 65538.73, 4294966800.0, inf, 6.2831855, 2147484400.0, 1.5707963, 4.712309], x: [1.8446744e+19, 3.1415935, 2808436500.0, 88.72294, 4.7109747, 126.00002, 32768.004, 2147484000.0, 1.8446741e+19, 3.141592, 65538.73, 4294966800.0, inf, 6.2831855, 2147484400.0, 1.5707963, 4.712309]}
  - op: igamma
    dtype: float32
    modes: [eager, layout, donate, jit, const, vmap]
    kind: mismatch
    symptom: inaccurate
    where:
      a: [-inf to 6.5e-8, 45 to inf]
    max_error: 3.1e+20
    case_share: 0.063
    element_share: 0.0079
    reason: The factor in front is the exponential of large terms that cancel
    link: docs/findings.md#igamma-19a4
    witness:
      mode: donate
      dims: {s: [17]}
      settings: {donate.first: a}
      inputs: {a: [1.8446744e+19, 3.1415935, 2808436500.0, 88.72294, 4.7109747, 126.00002, 32768.004, 2147484000.0, 1.8446741e+19, 3.141592, 65538.73, 4294966800.0, inf, 6.2831855, 2147484400.0, 1.5707963, 4.712309], x: [1.8446744e+19, 3.1415935, 2808436500.0, 88.72294, 4.7109747, 126.00002, 32768.004, 2147484000.0, 1.8446741e+19, 3.141592, 65538.73, 4294966800.0, inf, 6.2831855, 2147484400.0, 1.5707963, 4.712309]}
  - op: igammac
    dtype: bfloat16
    modes: [jit]
    kind: mismatch
    symptom: wrong NaN
    where:
      a: [6.8e10 to inf, nan]
    case_share: 0.25
    element_share: 0.026
    reason: The factor in front is the exponential of large terms that cancel
    link: docs/findings.md#igamma-19a4
    witness:
      mode: jit
      dims: {s: []}
      inputs: {a: inf, x: 10200.0}
  - op: igammac
    dtype: bfloat16
    modes: [jit]
    kind: mismatch
    symptom: inaccurate
    max_error: 7.7e+31
    case_share: 0.044
    element_share: 0.044
    reason: 'A small result is taken as 1 minus a large one, and may be negative'
    link: docs/findings.md#igammac-b9df
    witness:
      mode: jit
      dims: {s: [17]}
      inputs: {a: [23.8, 5.3e+33, 3.23e-13, 1.275e+29, 3.04e+24, 0.000565, 2.53e-36, 990000.0, 1.85e-22, 41300000000.0, 2.22e+38, 1740000000000000.0, 7.26e+19, 7.7e-18, 1.055e-31, 1.356e-08, 4.42e-27], x: [1.87e+23, 2550000000.0, 1.99e-14, 8.33e-10, 7.85e+27, 4.47e+18, 1.14e-23, 3.48e-05, 6.5e-33, 107000000000000.0, 4.74e-19, 2.71e-28, 61200.0, 3.27e+32, 1.37e+37, 1.56e-37, 1.46]}
  - op: igammac
    dtype: float32
    modes: [sharded, jit, eager, const, vmap]
    kind: mismatch
    symptom: wrong NaN
    where:
      a: [1.1e15 to inf, nan]
    case_share: 0.013
    element_share: 0.012
    reason: The factor in front is the exponential of large terms that cancel
    link: docs/findings.md#igamma-19a4
    witness:
      mode: sharded
      dims: {s: [5, 17]}
      settings: {sharded.parts: 3, sharded.axes: [1, -1, 1]}
      inputs: {a: {shape: [5, 1], values: [5.9744464e+37, 4.402959e+30, 5.8694346e+27, 3.3898865e-29, 1.4362094e-32]}, x: {shape: [1, 17], values: [9.533504e-15, 5.65224e+20, 178003630.0, 3.5218349e+25, 1.6158329e-31, 7.2334063e-34, 8.734708e+29, 1.0844981e+18, 2.4581876e+27, 4.3105268e-33, 7.088428e-21, 9.2146494e-30, 2.4707592e+25, 1.3265311e-20, 2.3973054e-23, 2.2303452e-37, 107.386665]}}
  - op: igammac
    dtype: float32
    modes: [sharded, jit, eager, const, vmap]
    kind: mismatch
    symptom: inaccurate
    where:
      a: [-inf to 2.2]
    max_error: 8.2e+56
    case_share: 0.013
    element_share: 0.071
    reason: 'A small result is taken as 1 minus a large one, and may be negative'
    link: docs/findings.md#igammac-b9df
    witness:
      mode: sharded
      dims: {s: [5, 17]}
      settings: {sharded.parts: 3, sharded.axes: [1, -1, 1]}
      inputs: {a: {shape: [5, 1], values: [5.9744464e+37, 4.402959e+30, 5.8694346e+27, 3.3898865e-29, 1.4362094e-32]}, x: {shape: [1, 17], values: [9.533504e-15, 5.65224e+20, 178003630.0, 3.5218349e+25, 1.6158329e-31, 7.2334063e-34, 8.734708e+29, 1.0844981e+18, 2.4581876e+27, 4.3105268e-33, 7.088428e-21, 9.2146494e-30, 2.4707592e+25, 1.3265311e-20, 2.3973054e-23, 2.2303452e-37, 107.386665]}}
  - op: interp
    dtype: bfloat16
    modes: [jit]
    kind: error
    symptom: error
    message: 'ValueError: data type <class ''ml_dtypes.bfloat''> not inexact'
    case_share: 1
    element_share: 1
    reason: In bfloat16 it asks NumPy for the limits of a type that NumPy lacks
    link: docs/findings.md#interp-3c20
    witness:
      mode: jit
      dims: {n: 2, s: []}
      inputs: {xp: [-0.88, 0.243], fp: [-0.00702, -0.00735], x: -0.926}
  - op: invhilbert
    dtype: float32
    modes: [jit, eager, const, vmap]
    kind: mismatch
    symptom: inaccurate
    max_error: 34
    case_share: 1
    element_share: 0.78
    reason: 'The binomial coefficients come from log-gammas, and are not whole numbers'
    link: docs/findings.md#pascal-3361
    witness:
      mode: jit
      attrs: {n: 7}
      inputs: {x: -2.0408717e+36}
  - op: invpascal
    dtype: float32
    modes: [jit, eager, const, vmap]
    kind: mismatch
    symptom: inaccurate
    max_error: 14
    case_share: 1
    element_share: 0.82
    reason: 'The binomial coefficients come from log-gammas, and are not whole numbers'
    link: docs/findings.md#pascal-3361
    witness:
      mode: jit
      attrs: {n: 8, kind: symmetric}
      inputs: {x: -93.75117}
  - op: istft
    dtype: float32
    modes: [jit, eager, const, vmap, layout, sharded]
    kind: error
    symptom: error
    message: 'TypeError: mul got incompatible shapes for broadcasting: .'
    case_share: 1
    element_share: 1
    reason: 'An odd `nperseg` fails if `nfft` is left out, since the inverse FFT is not given the inferred length'
    link: docs/findings.md#istft-1682
    witness:
      mode: const
      dims: {n: 2}
      attrs: {window: hamming, size: 5, overlap: 0}
      settings: {const.inputs: [x]}
      inputs: {x: {shape: [5, 2], values: [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]}}
  - op: istft
    dtype: float32
    modes: [grad, grad+vmap]
    kind: error
    symptom: error
    message: 'TypeError: mul got incompatible shapes for broadcasting: .'
    case_share: 0.5
    element_share: 1
    reason: 'An odd `nperseg` fails if `nfft` is left out, since the inverse FFT is not given the inferred length'
    link: docs/findings.md#istft-1682
    witness:
      mode: grad
      dims: {n: 2}
      attrs: {window: hamming, size: 29, overlap: 22}
      settings: {grad.by: x, grad.direction: reverse}
      inputs: {x: {file: baseline.witnesses/206d3101a1006d42.npz}, tangent: {shape: [29, 2], fill: 1.0, at: [8, 12, 13, 26, 37, 44, 46, 48], values: [-1.0, -0.5506863, 0.9376941, -1.0, -0.40572828, -1.0, -1.0, -1.0]}}
  - op: istft
    dtype: float32
    modes: [grad, grad+vmap]
    kind: mismatch
    symptom: wrong shape
    where:
      overlap: [0]
    case_share: 0.5
    element_share: 1
    reason: '`noverlap=0` is taken for the default, half a segment'
    link: docs/findings.md#istft-20b2
    witness:
      mode: grad
      dims: {n: 2}
      attrs: {window: hamming, size: 4, overlap: 0}
      settings: {grad.by: x, grad.direction: forward}
      inputs: {x: {shape: [4, 2], values: [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]}, tangent: {shape: [4, 2], values: [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]}}
  - op: istft
    dtype: float32
    modes: [grad, grad+vmap]
    kind: mismatch
    symptom: inaccurate
    max_error: 430000
    case_share: 0.014
    element_share: 0.014
    reason: '`noverlap=0` is taken for the default, half a segment'
    link: docs/findings.md#istft-20b2
    witness:
      mode: grad
      dims: {n: 2}
      attrs: {window: boxcar, size: 18, overlap: 0}
      settings: {grad.by: x, grad.direction: reverse}
      inputs: {x: {shape: [18, 2], values: [-2.7878013, 0.7256632, 2.234326, 8.371531, 2.1873019, 5.985433, -7.750059, 2.3354127, -10.531414, 5.874429, -1.5345695, 2.3323057, -10.160269, -13.287903, -3.9157255, 9.30428, 7.7703233, 19.624739, 20.629988, -13.729085, 1.1754944e-38, 10.030655, -17.150364, 12.805895, -5.9577947, 14.493123, 7.0129013, 21.678308, -12.519073, 18.826908, -5.0181084, -6.040857, -3.6043055, 20.540827, -3.6188958, -16.033525]}, tangent: {shape: [18, 2], values: [-1.0, 0.92864245, -0.42804387, -0.8545891, 1.0, 1.0, -0.4968817, 0.8015849, 0.46096784, 0.56304204, -0.9654789, 0.65722734, 0.4829898, 1.0, 0.72330916, 0.2644896, -0.651688, -0.69463754, 1.0, 0.6195821, -0.30321434, -0.536157, -0.7657258, -0.47235024, 0.64849025, -0.8652426, 1.0, -0.4831292, 1.0, 1.0, 0.4370777, -0.9243823, 1.0, -0.9987808, 0.68639785, 0.29707533]}}
  - op: kaiser
    dtype: float32
    modes: [jit, eager, const, vmap]
    kind: mismatch
    symptom: wrong NaN
    case_share: 0.5
    element_share: 0.5
    reason: 'For a large beta, both Bessel functions overflow'
    link: docs/findings.md#kaiser-69bc
    witness:
      mode: jit
      attrs: {n: 4, beta: 100.0}
      inputs: {x: 3.4028235e+38}
  - op: kaiser
    dtype: float32
    modes: [jit, eager, const, vmap]
    kind: mismatch
    symptom: inaccurate
    max_error: 4.5
    case_share: 0.25
    element_share: 0.026
    reason: 'For a large beta, both Bessel functions overflow'
    link: docs/findings.md#kaiser-69bc
    witness:
      mode: jit
      attrs: {n: 42, beta: 100.0}
      inputs: {x: -1.1920929e-07}
  - op: kl_div
    dtype: bfloat16
    modes: [jit]
    kind: mismatch
    symptom: wrong NaN
    where:
      extremity: [7.7e25 to inf]
    case_share: 0.25
    element_share: 0.027
    reason: A NaN input gives infinity
    link: docs/findings.md#rel_entr-b99e
    witness:
      mode: jit
      dims: {s: []}
      inputs: {p: 5.0e+36, q: 1.024e+38}
  - op: kl_div
    dtype: bfloat16
    modes: [jit]
    kind: mismatch
    symptom: wrong infinity
    case_share: 0.063
    element_share: 9.0e-05
    reason: 'It subtracts p log q from p log p, which cancel or overflow'
    link: docs/findings.md#rel_entr-94d1
    witness:
      mode: jit
      dims: {s: []}
      inputs: {p: 4.5e+36, q: 1.21e+29}
  - op: kl_div
    dtype: bfloat16
    modes: [jit]
    kind: mismatch
    symptom: inaccurate
    max_error: 1100
    case_share: 0.19
    element_share: 0.0021
    reason: 'It subtracts p log q from p log p, which cancel or overflow'
    link: docs/findings.md#rel_entr-94d1
    witness:
      mode: jit
      dims: {s: []}
      inputs: {p: 3.13e-34, q: 6.47e-34}
  - op: kl_div
    dtype: float16
    modes: [jit]
    kind: mismatch
    symptom: wrong NaN
    case_share: 0.32
    element_share: 0.083
    reason: A NaN input gives infinity
    link: docs/findings.md#rel_entr-b99e
    witness:
      mode: jit
      dims: {s: []}
      inputs: {p: 10000.0, q: 1000.0}
  - op: kl_div
    dtype: float16
    modes: [jit]
    kind: mismatch
    symptom: wrong infinity
    where:
      p: [550 to inf, nan]
    case_share: 0.13
    element_share: 0.001
    reason: 'It subtracts p log q from p log p, which cancel or overflow'
    link: docs/findings.md#rel_entr-94d1
    witness:
      mode: jit
      dims: {s: []}
      inputs: {p: 9000.0, q: 5.0}
  - op: kl_div
    dtype: float64
    modes: [jit]
    kind: mismatch
    symptom: wrong NaN
    case_share: 0.19
    element_share: 0.021
    reason: A NaN input gives infinity
    link: docs/findings.md#rel_entr-b99e
    witness:
      mode: jit
      dims: {s: []}
      inputs: {p: 0.0, q: -inf}
  - op: kl_div
    dtype: float64
    modes: [jit]
    kind: mismatch
    symptom: wrong infinity
    case_share: 0.19
    element_share: 0.0068
    reason: 'It subtracts p log q from p log p, which cancel or overflow'
    link: docs/findings.md#rel_entr-94d1
    witness:
      mode: jit
      dims: {s: [136, 11]}
      inputs: {p: {file: baseline.witnesses/7d0734ea1eaf581d.npz}, q: {file: baseline.witnesses/11f51573132d92de.npz}}
  - op: kl_div
    dtype: float64
    modes: [jit]
    kind: mismatch
    symptom: inaccurate
    max_error: 3.2e+25
    case_share: 0.04
    element_share: 0.04
    reason: 'It subtracts p log q from p log p, which cancel or overflow'
    link: docs/findings.md#rel_entr-94d1
    witness:
      mode: jit
      dims: {s: []}
      inputs: {p: 19.58, q: 19.587}
  - op: laplace_cdf
    dtype: float32
    modes: [grad, grad+vmap]
    kind: mismatch
    symptom: wrong NaN
    where:
      expected: [-1.3e-9 to 1.3e-26, nan]
    case_share: 0.33
    element_share: 0.25
    reason: 'Its gradient is NaN, from an exponential that overflows in the branch that is not taken'
    link: docs/findings.md#laplace_cdf-4fdb
    witness:
      mode: grad
      dims: {s: []}
      settings: {grad.by: scale, grad.direction: reverse}
      inputs: {x: 0.0, loc: 1.0, scale: 0.01, tangent: 1.0}
  - op: laplace_cdf
    dtype: float32
    modes: [grad]
    kind: mismatch
    symptom: wrong NaN
    where:
      by_element: [false]
    case_share: 0.33
    element_share: 0.25
    reason: 'Its gradient is NaN, from an exponential that overflows in the branch that is not taken'
    link: docs/findings.md#laplace_cdf-4fdb
    witness:
      mode: grad
      dims: {s: []}
      settings: {grad.by: scale, grad.direction: reverse}
      inputs: {x: 0.0, loc: 1.0, scale: 0.01, tangent: 1.0}
  - op: leaky_relu
    dtype: float32
    modes: [sharded]
    kind: mismatch
    symptom: sign of zero
    where:
      x: [0]
    case_share: 0.0088
    element_share: 0.0088
    reason: 'Any op: an axis that is split into more parts than it has elements loses -0'
    link: docs/findings.md#neg-b459
    witness:
      mode: sharded
      dims: {shape: [2]}
      attrs: {slope: 0.01}
      settings: {sharded.parts: 4, sharded.axes: [-1, 0]}
      inputs: {x: [-0.0, 0.0]}
  - op: lgamma
    dtype: bfloat16
    modes: [jit]
    kind: mismatch
    symptom: inaccurate
    where:
      x: [0.54 to 2]
    max_error: 4.7e+33
    case_share: 0.25
    element_share: 0.07
    reason: 'Its error is absolute, so it loses every digit near its roots'
    link: docs/findings.md#lgamma-d0f9
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: 1.0}
  - op: lgamma
    dtype: float16
    modes: [jit]
    kind: mismatch
    symptom: inaccurate
    where:
      x: [0.54 to 2]
    max_error: 7.2
    case_share: 0.25
    element_share: 0.012
    reason: 'Its error is absolute, so it loses every digit near its roots'
    link: docs/findings.md#lgamma-d0f9
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: 1.0}
  - op: lgamma
    dtype: float64
    modes: [jit]
    kind: mismatch
    symptom: inaccurate
    where:
      x: [-5.7 to -1, 0.22 to 6.8]
    max_error: 9.8e+28
    case_share: 0.5
    element_share: 0.11
    reason: 'Its error is absolute, so it loses every digit near its roots'
    link: docs/findings.md#lgamma-d0f9
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: 1.01}
  - op: log
    dtype: complex128
    modes: [jit]
    kind: mismatch
    symptom: inaccurate
    where:
      x.imag: [-5.6e-309 to 2.6e-290]
    max_error: 380000000000000.0
    case_share: 0.25
    element_share: 0.0027
    reason: 'In complex128, a positive subnormal imaginary part is taken for the lower side of the branch cut'
    link: docs/findings.md#log-bef2
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: -1.0+1e-316j}
  - op: log
    dtype: complex64
    modes: [jit]
    kind: mismatch
    symptom: wrong NaN
    where:
      expected.real: [-inf to -26, nan]
    case_share: 0.19
    element_share: 0.0009
    reason: Two subnormal parts give NaN
    link: docs/findings.md#angle-bff1
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: 1e-38+1e-43j}
  - op: log
    dtype: float32
    modes: [const]
    kind: mismatch
    symptom: inaccurate
    where:
      x: [4.94066e-324 to 4.8e-38]
    max_error: 530000
    case_share: 0.17
    element_share: 0.06
    reason: 'When it is folded in an array, every subnormal has the same logarithm'
    link: docs/findings.md#log-77b1
    witness:
      mode: const
      dims: {shape: [2]}
      settings: {const.inputs: [x]}
      inputs: {x: [0.0, 1.0e-41]}
  - op: log10
    dtype: complex128
    modes: [jit]
    kind: mismatch
    symptom: inaccurate
    where:
      x.imag: [-9.2e-305 to 1.7e-291]
      extremity: [4e295 to inf]
    max_error: 380000000000000.0
    case_share: 0.19
    element_share: 0.0017
    reason: 'In complex128, a positive subnormal imaginary part is taken for the lower side of the branch cut'
    link: docs/findings.md#log-bef2
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: -1.0+1e-322j}
  - op: log10
    dtype: complex64
    modes: [jit]
    kind: mismatch
    symptom: wrong NaN
    where:
      expected.real: [-inf to -8.7, nan]
    case_share: 0.13
    element_share: 0.0012
    reason: Two subnormal parts give NaN
    link: docs/findings.md#angle-bff1
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: 1e-42-1e-43j}
  - op: log10
    dtype: float32
    modes: [const]
    kind: mismatch
    symptom: inaccurate
    where:
      x: [4.94066e-324 to 4.8e-38]
    max_error: 460000
    case_share: 0.17
    element_share: 0.083
    reason: 'When it is folded in an array, every subnormal has the same logarithm'
    link: docs/findings.md#log-77b1
    witness:
      mode: const
      dims: {shape: [2]}
      settings: {const.inputs: [x]}
      inputs: {x: [1.0e-44, 0.0]}
  - op: log1mexp
    dtype: float64
    modes: [jit]
    kind: mismatch
    symptom: inaccurate
    where:
      x: [0.59 to 1.3]
    max_error: 38
    case_share: 0.38
    element_share: 0.0023
    reason: 'In float64, about 100 ULP off near 0.41'
    link: docs/findings.md#log1p-7161
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: 0.9}
  - op: log1p
    dtype: complex64
    modes: [jit]
    kind: mismatch
    symptom: wrong infinity
    case_share: 0.063
    element_share: 0.00035
    reason: A square underflows next to the pole
    link: docs/findings.md#log1p-0278
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: -1.0+1e-19j}
  - op: log1p
    dtype: float64
    modes: [jit]
    kind: mismatch
    symptom: inaccurate
    where:
      x: [-0.6 to -0.22]
    max_error: 48
    case_share: 0.32
    element_share: 0.0017
    reason: 'In float64, about 100 ULP off near 0.41'
    link: docs/findings.md#log1p-7161
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: -0.41}
  - op: log2
    dtype: complex128
    modes: [jit]
    kind: mismatch
    symptom: inaccurate
    where:
      x.imag: [-1.4e-312 to 3.8e-301]
      extremity: [2.6e300 to inf]
    max_error: 380000000000000.0
    case_share: 0.25
    element_share: 0.0025
    reason: 'In complex128, a positive subnormal imaginary part is taken for the lower side of the branch cut'
    link: docs/findings.md#log-bef2
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: -1.0+1e-317j}
  - op: log2
    dtype: complex64
    modes: [jit]
    kind: mismatch
    symptom: wrong NaN
    where:
      expected.real: [-inf to -32, nan]
    case_share: 0.19
    element_share: 0.0013
    reason: Two subnormal parts give NaN
    link: docs/findings.md#angle-bff1
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: -1e-44+1e-44j}
  - op: log2
    dtype: float32
    modes: [const]
    kind: mismatch
    symptom: inaccurate
    where:
      x: [4.94066e-324 to 4.8e-38]
    max_error: 770000
    case_share: 0.17
    element_share: 0.044
    reason: 'When it is folded in an array, every subnormal has the same logarithm'
    link: docs/findings.md#log-77b1
    witness:
      mode: const
      dims: {shape: [2]}
      settings: {const.inputs: [x]}
      inputs: {x: [1.0e-43, 0.0]}
  - op: log_ndtr
    dtype: float64
    modes: [jit]
    kind: mismatch
    symptom: wrong infinity
    where:
      x: [-7.9e202 to -5.3e95]
    case_share: 0.063
    element_share: 0.0008
    reason: The square overflows before it is halved
    link: docs/findings.md#log_ndtr-61a3
    witness:
      mode: jit
      dims: {shape: [1455]}
      inputs: {x: {file: baseline.witnesses/b78cace6c8a743b4.npz}}
  - op: log_ndtr
    dtype: float64
    modes: [jit]
    kind: mismatch
    symptom: inaccurate
    where:
      x: [-99 to -10, 1.8 to 14]
    max_error: 110000000000000.0
    case_share: 0.69
    element_share: 0.09
    reason: 'In float64, the series for the far tail is cut off after three terms'
    link: docs/findings.md#truncnorm_logsf-a94b
    witness:
      mode: jit
      dims: {shape: [1455]}
      inputs: {x: {file: baseline.witnesses/b78cace6c8a743b4.npz}}
  - op: logaddexp
    dtype: float32
    modes: [hessian]
    kind: mismatch
    symptom: inaccurate
    max_error: 2400000.0
    case_share: 0.22
    element_share: 0.11
    reason: 'The weights come from the rounded result, so they don''t add up to 1'
    link: docs/findings.md#cumlogsumexp-1553
    witness:
      mode: hessian
      dims: {s: []}
      settings: {grad.by: x, grad.direction: reverse, hessian.by: x, hessian.direction: reverse}
      inputs: {x: 116.40474, y: 36.30917, tangent: 1.0, second_tangent: 1.0}
  - op: logistic_cdf
    dtype: float32
    modes: [grad, grad+vmap]
    kind: mismatch
    symptom: inaccurate
    max_error: 16000
    case_share: 0.5
    element_share: 0.087
    reason: 'It is taken as y (1 - y), which cancels'
    link: docs/findings.md#sigmoid-536a
    witness:
      mode: grad
      dims: {s: []}
      settings: {grad.by: loc, grad.direction: forward}
      inputs: {x: 2000.0, loc: 0.0, scale: 90.0, tangent: 1.0}
  - op: logistic_sf
    dtype: float32
    modes: [grad, grad+vmap]
    kind: mismatch
    symptom: inaccurate
    where:
      expected: [-inf to -3.1e-30, 2.9e-39 to inf]
    max_error: 9600
    case_share: 0.38
    element_share: 0.05
    reason: 'It is taken as y (1 - y), which cancels'
    link: docs/findings.md#sigmoid-536a
    witness:
      mode: grad
      dims: {s: []}
      settings: {grad.by: x, grad.direction: reverse}
      inputs: {x: 0.0, loc: 200.0, scale: 5.0, tangent: 1.0}
  - op: logistic_sf
    dtype: float32
    modes: [grad]
    kind: mismatch
    symptom: inaccurate
    where:
      by_element: [false]
    max_error: 130000
    case_share: 0.38
    element_share: 0.05
    reason: 'It is taken as y (1 - y), which cancels'
    link: docs/findings.md#sigmoid-536a
    witness:
      mode: grad
      dims: {s: []}
      settings: {grad.by: x, grad.direction: reverse}
      inputs: {x: 0.0, loc: 200.0, scale: 5.0, tangent: 1.0}
  - op: logit
    dtype: bfloat16
    modes: [jit]
    kind: mismatch
    symptom: inaccurate
    where:
      x: [0.35 to 0.65]
    max_error: 57
    case_share: 0.38
    element_share: 0.016
    reason: Near its root it takes the logarithm of a value that is rounded next to 1
    link: docs/findings.md#logit-35f7
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: 0.52}
  - op: logit
    dtype: float16
    modes: [jit]
    kind: mismatch
    symptom: inaccurate
    where:
      x: [0.29 to 0.71]
    max_error: 1900
    case_share: 0.32
    element_share: 0.012
    reason: Near its root it takes the logarithm of a value that is rounded next to 1
    link: docs/findings.md#logit-35f7
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: 0.4988}
  - op: logit
    dtype: float64
    modes: [jit]
    kind: mismatch
    symptom: inaccurate
    where:
      x: [0.35 to 0.78]
    max_error: 7.4e+26
    case_share: 0.25
    element_share: 0.016
    reason: Near its root it takes the logarithm of a value that is rounded next to 1
    link: docs/findings.md#logit-35f7
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: 0.4999999999999983}
  - op: map
    dtype: bfloat16
    modes: [jit]
    kind: error
    symptom: error
    message: 'ZeroDivisionError: integer modulo by zero'
    case_share: 0.056
    element_share: 0.056
    reason: 'With `batch_size`, an empty row leads to a division by zero'
    link: docs/findings.md#map-2f4e
    witness:
      mode: jit
      dims: {n: 5, s: [5], k: 0}
      attrs: {batch_size: 3}
      inputs: {x: {shape: [5, 5, 0], values: []}}
  - op: map
    dtype: float32
    modes: [vmap, donate, jit, eager, const, layout, sharded]
    kind: error
    symptom: error
    message: 'ZeroDivisionError: integer modulo by zero'
    where:
      elements: [0]
      x.has_negative: [false]
    case_share: 0.0049
    element_share: 0.0049
    reason: 'With `batch_size`, an empty row leads to a division by zero'
    link: docs/findings.md#map-2f4e
    witness:
      mode: vmap
      dims: {n: 3, s: [0], k: 0, vmap.size: 1}
      attrs: {batch_size: 3}
      settings: {vmap.in_axes: [0]}
      inputs: {x: {shape: [3, 0, 0, 1], values: []}}
  - op: masked_attention
    dtype: bfloat16
    modes: [jit]
    kind: error
    symptom: error
    message: 'JaxRuntimeError: INVALID_ARGUMENT: Algorithm not supported by the ElementalIrEmitter: ALG_DOT_BF_BF_'
    case_share: 0.056
    element_share: 0.056
    reason: In bfloat16 some shapes ask for a product that the emitter lacks
    link: docs/findings.md#attention-e5df
    witness:
      mode: jit
      dims: {b: 1, heads: 1, t: 1, u: 1, d: 1}
      attrs: {shared: 2}
      inputs: {q: {shape: [1, 1, 2, 1], values: [3.66, -7.06]}, k: {shape: [1, 1, 1, 1], values: [-0.0815]}, v: {shape: [1, 1, 1, 1], values: [6.65e-06]}, bias: {shape: [1, 1, 1, 1], values: [0.0144]}, mask: {shape: [1, 1, 1, 1], values: [true]}}
  - op: masked_attention
    dtype: float16
    modes: [jit]
    kind: error
    symptom: error
    message: 'ValueError: The precision ''F_F_F'' is not supported by dot_general on CPU'
    case_share: 1
    element_share: 1
    reason: 'In float16 it asks for a product that the CPU lacks, and its fallback works only outside `jit`'
    link: docs/findings.md#attention-fd04
    witness:
      mode: jit
      dims: {b: 1, heads: 1, t: 1, u: 1, d: 1}
      attrs: {shared: 2}
      inputs: {q: {shape: [1, 1, 2, 1], values: [-0.07477, -0.03088]}, k: {shape: [1, 1, 1, 1], values: [2.84e-05]}, v: {shape: [1, 1, 1, 1], values: [1.082]}, bias: {shape: [1, 1, 1, 1], values: [1.765]}, mask: {shape: [1, 1, 1, 1], values: [true]}}
  - op: masked_attention
    dtype: float64
    modes: [jit]
    kind: mismatch
    symptom: inaccurate
    max_error: 2.0e+17
    case_share: 0.94
    element_share: 0.85
    reason: 'In float64, the softmax is taken in float32'
    link: docs/findings.md#attention-352e
    witness:
      mode: jit
      dims: {b: 1, heads: 3, t: 2, u: 5, d: 1}
      attrs: {shared: 1}
      inputs: {q: {shape: [1, 2, 3, 1], values: [1.8681130424071355e-204, 6.0314603555834625e-146, 6.068722674630517e-241, 6.75207976040099e-221, -2.4124525018495075e-64, -2.0922108501103465e-13]}, k: {shape: [1, 5, 3, 1], values: [1.8681130424071355e-204, 6.0314603555834625e-146, 1.1343613871326858e-13, 6.75207976040099e-221, -2.4124525018495075e-64, -2.0922108501103465e-13, 1.8057182740476002e-34, 6.0314603555834625e-146, 6.068722674630517e-241, 6.75207976040099e-221, -2.4124525018495075e-64, -2.0922108501103465e-13, 1.8681130424071355e-204, 6.0314603555834625e-146, 6.068722674630517e-241]}, v: {shape: [1, 5, 3, 1], values: [1.581500016085731e-56, -8.936892352238679e-20, -6.97735627740864e-253, 9.316843432347002e-23, 3.8713705366947985e-171, 1.575104123220684e-139, 2.4050737446566657e-110, -7.690024129002957e-85, -1.0250016554313713e-255, 9.872184375889308e-169, -1.4469983002730949e-254, 0.005391418550934009, -1.2107802992845404e-36, -3.3569330845320406e-83, 1.3691674932948456e-15]}, bias: {shape: [1, 1, 2, 5], values: [2.690357344286411e-150, 1.869005903906651e-231, 6.880061282614422e-211, -2.103348888044341e-22, 4.791068057125225e-62, 5.78139755703193e-233, 7.944135704890637e-175, 9.730072469344583e-141, 2.5430595471409222e-200, -6.8603000403055985e-90]}, mask: {shape: [1, 1, 2, 5], values: [true, true, false, true, false, true, false, true, false, false]}}
  - op: masked_prod
    dtype: float32
    modes: [grad, grad+vmap]
    kind: mismatch
    symptom: wrong NaN
    case_share: 0.021
    element_share: 0.00066
    reason: 'Partial products overflow, in an order that the product itself doesn''t take'
    link: docs/findings.md#cumprod-8ff7
    witness:
      mode: grad
      dims: {s: [1, 6, 2]}
      attrs: {axis: -2, initial: -2.5}
      settings: {grad.by: x, grad.direction: reverse}
      inputs: {x: {shape: [1, 6, 2], values: [3.4028235e+38, -0.5, 1.1920929e-07, -2.0, -1.0e-45, 1.1920929e-07, -0.5, -3.4028235e+38, -1.0, -1.1920929e-07, -0.5, -1.1920929e-07]}, mask: {shape: [1, 6, 1], values: [true, false, true, false, false, true]}, tangent: {shape: [1, 6, 2], values: [1.0, 1.0, -1.0, 0.5, -1.0, 1.0, -1.0, 1.0, -0.5, 1.0, 1.0, 1.0]}}
  - op: masked_variance
    dtype: float32
    modes: [grad, grad+vmap]
    kind: mismatch
    symptom: wrong NaN
    where:
      x.smallest: [0 to 7.5e-9]
      x.largest: [1.1e18 to inf]
      extremity: [1.1e8 to inf]
    case_share: 0.084
    element_share: 0.032
    reason: A huge element that `where` leaves out makes the gradient of the others NaN
    link: docs/findings.md#masked_variance-12d2
    witness:
      mode: grad
      dims: {s: [3, 2, 4]}
      attrs: {axis: -2, correction: 2}
      settings: {grad.by: x, grad.direction: reverse}
      inputs: {x: {shape: [3, 2, 4], values: [3.4028235e+38, 1.1920929e-07, 3.4028235e+38, -1.0, -3.4028235e+38, 0.5, -3.4028235e+38, -1.1754944e-38, 0.0, -1.0e-45, -0.0, 1.1920929e-07, 2.0, 1.0, -2.0, -0.0, 0.5, -2.0, -3.4028235e+38, 1.1920929e-07, -1.1920929e-07, -3.4028235e+38, -1.1920929e-07, 2.0]}, mask: {shape: [3, 2, 4], values: [false, true, true, true, false, false, true, true, false, false, false, true, false, true, true, true, true, true, true, true, false, true, false, true]}, tangent: {shape: [3, 2, 4], values: [0.5, 1.0, -0.5, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 0.5, 1.0, 1.0, 1.0, -0.5, 1.0, 1.0, 1.0, 1.0, -0.5, 1.0, 1.0, 1.0, 1.0, 1.0]}}
  - op: mod
    dtype: bfloat16
    modes: [jit]
    kind: mismatch
    symptom: sign of zero
    where:
      expected: [-3e-39 to 3e-39]
    case_share: 0.75
    element_share: 0.13
    reason: A zero remainder takes the dividend's sign
    link: docs/findings.md#mod-0653
    witness:
      mode: jit
      dims: {s: []}
      inputs: {x: -1.0, y: 1.0}
  - op: mod
    dtype: float16
    modes: [jit]
    kind: mismatch
    symptom: sign of zero
    where:
      expected: [-3.4e-7 to 3.4e-7]
    case_share: 0.5
    element_share: 0.072
    reason: A zero remainder takes the dividend's sign
    link: docs/findings.md#mod-0653
    witness:
      mode: jit
      dims: {s: []}
      inputs: {x: 0.0, y: -1.0}
  - op: mod
    dtype: float64
    modes: [jit]
    kind: mismatch
    symptom: sign of zero
    where:
      expected: [-2.3e-308 to 2.3e-308]
    case_share: 0.32
    element_share: 0.0056
    reason: A zero remainder takes the dividend's sign
    link: docs/findings.md#mod-0653
    witness:
      mode: jit
      dims: {s: []}
      inputs: {x: -1.0, y: 1.0}
  - op: modf
    dtype: bfloat16
    modes: [jit]
    kind: mismatch
    symptom: wrong NaN
    where:
      x: [-inf to -3.4e38, 3.4e38 to inf]
    case_share: 0.19
    element_share: 0.005
    reason: 'The fraction is a difference, which is NaN at infinity and never -0'
    link: docs/findings.md#modf-44c3
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: inf}
  - op: modf
    dtype: bfloat16
    modes: [jit]
    kind: mismatch
    symptom: sign of zero
    where:
      x: [0]
    case_share: 0.63
    element_share: 0.061
    reason: 'The fraction is a difference, which is NaN at infinity and never -0'
    link: docs/findings.md#modf-44c3
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: -0.0}
  - op: modf
    dtype: bfloat16
    modes: [jit]
    kind: mismatch
    symptom: sign of zero
    where:
      x: [-inf to -0.5]
    case_share: 0.63
    element_share: 0.061
    reason: 'The fraction is a difference, which is NaN at infinity and never -0'
    link: docs/findings.md#modf-44c3
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: -1.0}
  - op: modf
    dtype: float16
    modes: [jit]
    kind: mismatch
    symptom: wrong NaN
    where:
      x: [-inf to -65000, 65000 to inf]
    case_share: 0.19
    element_share: 0.0062
    reason: 'The fraction is a difference, which is NaN at infinity and never -0'
    link: docs/findings.md#modf-44c3
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: -inf}
  - op: modf
    dtype: float16
    modes: [jit]
    kind: mismatch
    symptom: sign of zero
    where:
      x: [0]
    case_share: 0.57
    element_share: 0.043
    reason: 'The fraction is a difference, which is NaN at infinity and never -0'
    link: docs/findings.md#modf-44c3
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: -0.0}
  - op: modf
    dtype: float16
    modes: [jit]
    kind: mismatch
    symptom: sign of zero
    where:
      x: [-inf to -0.5]
    case_share: 0.57
    element_share: 0.043
    reason: 'The fraction is a difference, which is NaN at infinity and never -0'
    link: docs/findings.md#modf-44c3
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: -1.0}
  - op: modf
    dtype: float64
    modes: [jit]
    kind: mismatch
    symptom: wrong NaN
    where:
      x: [-inf to -1e298, 1.6e296 to inf]
    case_share: 0.063
    element_share: 0.0035
    reason: 'The fraction is a difference, which is NaN at infinity and never -0'
    link: docs/findings.md#modf-44c3
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: -inf}
  - op: modf
    dtype: float64
    modes: [jit]
    kind: mismatch
    symptom: sign of zero
    where:
      x: [0]
    case_share: 0.44
    element_share: 0.049
    reason: 'The fraction is a difference, which is NaN at infinity and never -0'
    link: docs/findings.md#modf-44c3
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: -0.0}
  - op: modf
    dtype: float64
    modes: [jit]
    kind: mismatch
    symptom: sign of zero
    where:
      x: [-inf to -1e-6]
    case_share: 0.44
    element_share: 0.049
    reason: 'The fraction is a difference, which is NaN at infinity and never -0'
    link: docs/findings.md#modf-44c3
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: -1.0}
  - op: move_window
    dtype: float32
    modes: [sharded]
    kind: mismatch
    symptom: inaccurate
    max_error: 460000000.0
    case_share: 0.29
    element_share: 0.00089
    reason: The start of an update is not clamped
    link: docs/findings.md#move_window-4f11
    witness:
      mode: sharded
      dims: {s: [2]}
      attrs: {reach: 10000000000, sizes: [1]}
      settings: {sharded.parts: 2, sharded.axes: [0, 0, 0, -2], sharded.further_axes: 1, sharded.further_turns: [0, -1, 1, -1], sharded.reversed: true}
      inputs: {x: [-16777210.0, 1.0843031e-19], starts: [-31], targets: [2]}
  - op: mulhi
    dtype: int32
    modes: [jit]
    kind: error
    symptom: error
    message: 'JaxRuntimeError: INVALID_ARGUMENT: Unsupported elementwise operation %mulhi. = s'
    case_share: 0.05
    element_share: 0.05
    reason: It doesn't compile in a program with several devices or another layout
    link: docs/findings.md#mulhi-cc3b
    witness:
      mode: jit
      dims: {s: [1, 31, 3]}
      inputs: {x: {file: baseline.witnesses/5a335fd2339e45ef.npz}, y: {file: baseline.witnesses/477f681f9f02d9b6.npz}}
  - op: nanmean
    dtype: bfloat16
    modes: [jit]
    kind: mismatch
    symptom: inaccurate
    max_error: 97
    case_share: 0.056
    element_share: 0.056
    reason: 'Unlike `mean`, it sums and counts in 16 bits'
    link: docs/findings.md#nanmean-366f
    witness:
      mode: jit
      dims: {s: [34, 1]}
      attrs: {over: [true, false]}
      inputs: {x: {shape: [34, 1], values: [-9.7, -9.06, -8.5, -7.9, -7.3, -6.72, -6.12, -5.56, -4.97, -4.38, -3.78, -3.2, -2.61, -2.02, -1.44, -0.848, -0.258, 0.33, 0.918, 1.51, 2.1, 2.69, 3.27, 3.86, 4.44, 5.03, 5.62, 6.22, 6.8, 7.38, 7.97, 8.56, 9.1, 9.75]}}
  - op: nanmean
    dtype: float16
    modes: [jit]
    kind: mismatch
    symptom: wrong NaN
    case_share: 0.063
    element_share: 0.063
    reason: 'Unlike `mean`, it sums and counts in 16 bits'
    link: docs/findings.md#nanmean-366f
    witness:
      mode: jit
      dims: {s: [5, 114]}
      attrs: {over: [true, true]}
      inputs: {x: {file: baseline.witnesses/6421aad2fb97b07a.npz}}
  - op: nbinom_logpmf
    dtype: float32
    modes: [jit, eager, const, vmap, layout]
    kind: mismatch
    symptom: wrong infinity
    where:
      expected: [-inf to -3400, nan]
    case_share: 0.011
    element_share: 1
    reason: 'A count that is not a whole number has a probability, which may exceed 1'
    link: docs/findings.md#binom_pmf-8f13
    witness:
      mode: jit
      dims: {s: []}
      attrs: {fraction: 0.5}
      inputs: {k: 0, loc: 0, n: 1.0, p: 0.25510952}
  - op: nbinom_logpmf
    dtype: float32
    modes: [grad, grad+vmap]
    kind: mismatch
    symptom: inaccurate
    where:
      expected: [-0.23 to 0.13]
    max_error: 1.1e+57
    case_share: 0.0038
    element_share: 1
    reason: 'A count that is not a whole number has a probability, which may exceed 1'
    link: docs/findings.md#binom_pmf-8f13
    witness:
      mode: grad
      dims: {s: []}
      attrs: {fraction: 0.5}
      settings: {grad.by: p, grad.direction: reverse}
      inputs: {k: 0, loc: 0, n: 1.0, p: 1.790784e-06, tangent: 1.0}
  - op: nbinom_logpmf
    dtype: float32
    modes: [grad+vmap, grad]
    kind: mismatch
    symptom: inaccurate
    where:
      by_element: [false]
    max_error: 9.5e+58
    case_share: 0.0038
    element_share: 1
    reason: 'A count that is not a whole number has a probability, which may exceed 1'
    link: docs/findings.md#binom_pmf-8f13
    witness:
      mode: grad
      dims: {s: []}
      attrs: {fraction: 0.5}
      settings: {grad.by: p, grad.direction: reverse}
      inputs: {k: 0, loc: 0, n: 1.0, p: 1.790784e-06, tangent: 1.0}
  - op: nbinom_pmf
    dtype: float32
    modes: [jit, eager, const, vmap, layout]
    kind: mismatch
    symptom: inaccurate
    where:
      expected: [-inf to 2.6e-290]
    max_error: 3.9e+44
    case_share: 0.94
    element_share: 0.62
    reason: 'A count that is not a whole number has a probability, which may exceed 1'
    link: docs/findings.md#binom_pmf-8f13
    witness:
      mode: jit
      dims: {s: []}
      attrs: {fraction: 0.5}
      inputs: {k: 0, loc: 0, n: 1.0, p: 0.1}
  - op: nbinom_pmf
    dtype: float32
    modes: [grad]
    kind: mismatch
    symptom: wrong NaN
    case_share: 0.017
    element_share: 0.017
    reason: 'A count that is not a whole number has a probability, which may exceed 1'
    link: docs/findings.md#binom_pmf-8f13
    witness:
      mode: grad
      dims: {s: []}
      attrs: {fraction: 0.5}
      settings: {grad.by: p, grad.direction: forward}
      inputs: {k: -2, loc: -2, n: 3.1814895, p: 1.0, tangent: 1.0}
  - op: nbinom_pmf
    dtype: float32
    modes: [grad]
    kind: mismatch
    symptom: inaccurate
    max_error: 7.7e+49
    case_share: 0.32
    element_share: 0.63
    reason: 'A count that is not a whole number has a probability, which may exceed 1'
    link: docs/findings.md#binom_pmf-8f13
    witness:
      mode: grad
      dims: {s: [2]}
      attrs: {fraction: 0.5}
      settings: {grad.by: n, grad.direction: reverse}
      inputs: {k: 0, loc: [0], n: 0.6807084, p: [3.3807624e-05, 0.0004879275], tangent: 0.63990813}
  - op: nbinom_pmf
    dtype: float32
    modes: [grad+vmap, grad]
    kind: mismatch
    symptom: inaccurate
    where:
      by_element: [false]
    max_error: 1.9e+47
    case_share: 0.32
    element_share: 0.63
    reason: 'A count that is not a whole number has a probability, which may exceed 1'
    link: docs/findings.md#binom_pmf-8f13
    witness:
      mode: grad
      dims: {s: [2]}
      attrs: {fraction: 0.5}
      settings: {grad.by: n, grad.direction: reverse}
      inputs: {k: 0, loc: [0], n: 0.6807084, p: [3.3807624e-05, 0.0004879275], tangent: 0.63990813}
  - op: ndtr
    dtype: float64
    modes: [jit]
    kind: mismatch
    symptom: inaccurate
    where:
      x: [-260 to -2.3]
    max_error: 1500
    case_share: 0.046
    element_share: 0.046
    reason: The error grows with the square of x in the lower tail
    link: docs/findings.md#ndtr-669e
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: -5.0}
  - op: nonzero
    dtype: bfloat16
    modes: [jit]
    kind: mismatch
    symptom: wrong value
    max_error: 64
    case_share: 0.056
    element_share: 0.056
    reason: An empty array ignores `fill_value`
    link: docs/findings.md#nonzero-4c90
    witness:
      mode: jit
      dims: {s: [0]}
      attrs: {size: 1}
      inputs: {x: []}
  - op: nonzero
    dtype: bool
    modes: [jit]
    kind: mismatch
    symptom: wrong value
    max_error: 64
    case_share: 0.056
    element_share: 0.056
    reason: An empty array ignores `fill_value`
    link: docs/findings.md#nonzero-4c90
    witness:
      mode: jit
      dims: {s: [0]}
      attrs: {size: 1}
      inputs: {x: []}
  - op: nonzero
    dtype: complex128
    modes: [jit]
    kind: mismatch
    symptom: wrong value
    max_error: 64
    case_share: 0.056
    element_share: 0.056
    reason: An empty array ignores `fill_value`
    link: docs/findings.md#nonzero-4c90
    witness:
      mode: jit
      dims: {s: [0]}
      attrs: {size: 1}
      inputs: {x: []}
  - op: nonzero
    dtype: complex64
    modes: [jit]
    kind: mismatch
    symptom: wrong value
    max_error: 64
    case_share: 0.056
    element_share: 0.056
    reason: An empty array ignores `fill_value`
    link: docs/findings.md#nonzero-4c90
    witness:
      mode: jit
      dims: {s: [0]}
      attrs: {size: 1}
      inputs: {x: []}
  - op: nonzero
    dtype: float16
    modes: [jit]
    kind: mismatch
    symptom: wrong value
    max_error: 64
    case_share: 0.056
    element_share: 0.056
    reason: An empty array ignores `fill_value`
    link: docs/findings.md#nonzero-4c90
    witness:
      mode: jit
      dims: {s: [0]}
      attrs: {size: 1}
      inputs: {x: []}
  - op: nonzero
    dtype: float32
    modes: [jit, const, eager, vmap, layout]
    kind: mismatch
    symptom: wrong value
    max_error: 64
    case_share: 0.015
    element_share: 0.015
    reason: An empty array ignores `fill_value`
    link: docs/findings.md#nonzero-4c90
    witness:
      mode: jit
      dims: {s: [0]}
      attrs: {size: 1}
      inputs: {x: []}
  - op: nonzero
    dtype: int32
    modes: [jit]
    kind: mismatch
    symptom: wrong value
    max_error: 64
    case_share: 0.056
    element_share: 0.056
    reason: An empty array ignores `fill_value`
    link: docs/findings.md#nonzero-4c90
    witness:
      mode: jit
      dims: {s: [0]}
      attrs: {size: 1}
      inputs: {x: []}
  - op: nonzero
    dtype: int64
    modes: [jit]
    kind: mismatch
    symptom: wrong value
    max_error: 64
    case_share: 0.056
    element_share: 0.056
    reason: An empty array ignores `fill_value`
    link: docs/findings.md#nonzero-4c90
    witness:
      mode: jit
      dims: {s: [0]}
      attrs: {size: 1}
      inputs: {x: []}
  - op: nonzero
    dtype: uint16
    modes: [jit]
    kind: mismatch
    symptom: wrong value
    max_error: 64
    case_share: 0.056
    element_share: 0.056
    reason: An empty array ignores `fill_value`
    link: docs/findings.md#nonzero-4c90
    witness:
      mode: jit
      dims: {s: [0]}
      attrs: {size: 1}
      inputs: {x: []}
  - op: nonzero
    dtype: uint32
    modes: [jit]
    kind: mismatch
    symptom: wrong value
    max_error: 64
    case_share: 0.056
    element_share: 0.056
    reason: An empty array ignores `fill_value`
    link: docs/findings.md#nonzero-4c90
    witness:
      mode: jit
      dims: {s: [0]}
      attrs: {size: 1}
      inputs: {x: []}
  - op: nonzero
    dtype: uint64
    modes: [jit]
    kind: mismatch
    symptom: wrong value
    max_error: 64
    case_share: 0.056
    element_share: 0.056
    reason: An empty array ignores `fill_value`
    link: docs/findings.md#nonzero-4c90
    witness:
      mode: jit
      dims: {s: [0]}
      attrs: {size: 1}
      inputs: {x: []}
  - op: norm_isf
    dtype: float32
    modes: [jit, eager, const, vmap]
    kind: mismatch
    symptom: wrong infinity
    where:
      q: [4.5e-41 to 7.8e-8, nan]
      extremity: [9.1e6 to inf]
    case_share: 0.38
    element_share: 0.34
    reason: 'It is the quantile of 1 - q, so a small q gives infinity'
    link: docs/findings.md#norm_isf-94da
    witness:
      mode: const
      dims: {s: []}
      settings: {const.inputs: [q, loc, scale]}
      inputs: {q: 3.602183e-26, loc: 82.94373, scale: 0.003412752}
  - op: norm_isf
    dtype: float32
    modes: [jit, eager, const, vmap]
    kind: mismatch
    symptom: inaccurate
    where:
      q: [1e-8 to 0.00076]
      extremity: [1000 to inf]
    max_error: 3100
    case_share: 0.25
    element_share: 0.053
    reason: 'It is the quantile of 1 - q, so a small q gives infinity'
    link: docs/findings.md#norm_isf-94da
    witness:
      mode: jit
      dims: {s: []}
      inputs: {q: 1.0e-05, loc: 0.0, scale: 1.0}
  - op: norm_isf
    dtype: float32
    modes: [grad, grad+vmap]
    kind: mismatch
    symptom: wrong infinity
    case_share: 0.19
    element_share: 0.19
    reason: 'It is the quantile of 1 - q, so a small q gives infinity'
    link: docs/findings.md#norm_isf-94da
    witness:
      mode: grad+vmap
      dims: {s: [33], vmap.size: 17}
      settings: {vmap.in_axes: [0, -1, null], grad.by: scale, grad.direction: forward}
      inputs: {q: {shape: [1, 17], values: [1.9365197e-13, 3.4964277e-14, 1.200466e-13, 5.1989307e-14, 6.988012e-14, 2.3690858e-14, 1.06990236e-13, 1.9828327e-13, 1.800357e-13, 1.6734807e-13, 6.3842594e-14, 8.875816e-14, 1.4029348e-13, 1.6481632e-13, 1.05792714e-13, 2.3136552e-13, 7.809448e-14]}, loc: [1.9365197e-13, 3.4964277e-14, 1.200466e-13, 5.1989307e-14, 7.4695047e-37, 2.3690858e-14, 5.3825026e-37, -2.2033728e-37, 1.800357e-13, 1.6734807e-13, 6.3842594e-14, 8.875816e-14, 1.4029348e-13, 1.6481632e-13, -6.303602e-37, 2.3136552e-13, 7.809448e-14], scale: {shape: [33, 1], values: [0.05499207, 0.03400291, 0.007424189, 0.029657762, 0.049734212, 0.034245424, 0.038674507, 0.05652814, 0.043861963, 0.036548335, 0.0010139229, 0.04802486, 0.06253186, 0.05672901, 0.04721354, 0.058348395, 0.02351998, 0.019715479, 0.02359129, 0.06013051, 0.059485856, 0.059366483, 0.048582945, 0.049117945, 0.041266907, 0.017368147, 0.011274776, 0.047032177, 0.03515847, 0.055495296, 0.02768782, 0.04296077, 0.02684563]}, tangent: {shape: [33, 1], values: [0.7457981, 0.851388, 0.851388, 0.851388, 0.851388, 0.7457981, 0.7457981, 0.851388, 0.7457981, 0.7457981, 0.851388, 0.7457981, 0.851388, 0.7457981, 0.851388, 0.851388, 0.851388, 0.7457981, 0.7457981, 0.851388, 0.7457981, 0.7457981, 0.851388, 0.851388, 0.7457981, 0.851388, 0.851388, 0.851388, 0.7457981, 0.851388, 0.7457981, 0.851388, 0.7457981]}}
  - op: norm_isf
    dtype: float32
    modes: [grad, grad+vmap]
    kind: mismatch
    symptom: inaccurate
    where:
      q: [3.1e-30 to 0.0012]
    max_error: 17000
    case_share: 0.32
    element_share: 0.17
    reason: 'It is the quantile of 1 - q, so a small q gives infinity'
    link: docs/findings.md#norm_isf-94da
    witness:
      mode: grad+vmap
      dims: {s: [33], vmap.size: 17}
      settings: {vmap.in_axes: [0, -1, null], grad.by: scale, grad.direction: forward}
      inputs: {q: {shape: [1, 17], values: [8.226999e-08, 0.10034716, 1.4632779e-05, 2.4433768e-07, 0.6222897, 6.6849714e-07, 1.2107921e-06, 0.0049131257, 0.00023318671, 2.1139783e-06, 4.923621e-05, 9.1782436e-05, 0.7366302, 6.2753616e-06, 0.038759682, 0.038326085, 3.6427159e-07]}, loc: [-2.3732744e-06, 349.49106, -5.6334457e-06, 0.32789925, -8.560977, -3.4317065e-05, 1.6628861, 576.70935, 0.0008414045, 9.653489e-08, 0.0143815335, 0.0005800594, -0.016658558, -221.43875, 34.693672, 3.3634693e-05, -2.8132716e-08], scale: {shape: [33, 1], values: [0.03880153, 0.37082535, 0.99903923, 0.0045428746, 0.05185501, 8.554722, 38.977066, 0.0013741709, 31.333145, 77.570564, 0.011268787, 0.0010418055, 0.12213681, 0.31003243, 0.011246865, 16.949217, 2.8904169, 17.093525, 16.5576, 0.039469123, 6.451027, 0.009878573, 0.0117356, 164.5572, 221.46603, 0.096019514, 0.0011481981, 15.046156, 0.0039317813, 0.090028726, 0.0094593875, 0.0035649126, 0.25065613]}, tangent: {shape: [33, 1], values: [1.0, 0.37082535, 0.99903923, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 0.31003243, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 0.6943623, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 0.25065613]}}
  - op: norm_logcdf
    dtype: float32
    modes: [jit, eager, const, vmap, layout, donate, sharded]
    kind: mismatch
    symptom: wrong infinity
    where:
      x: [-1.4e36 to -1.1e7, nan]
      extremity: [620000 to inf]
    case_share: 0.13
    element_share: 0.0004
    reason: The square overflows before it is halved
    link: docs/findings.md#log_ndtr-61a3
    witness:
      mode: jit
      dims: {s: []}
      inputs: {x: -1.0e+22, loc: 0.0, scale: 500.0}
  - op: norm_logcdf
    dtype: float32
    modes: [jit, eager, const, vmap, layout, donate, sharded]
    kind: mismatch
    symptom: inaccurate
    where:
      expected: [-0.00021 to -1.6e-7]
    max_error: 700
    case_share: 0.69
    element_share: 0.014
    reason: It takes the logarithm of a value that is rounded next to 1
    link: docs/findings.md#log_ndtr-491e
    witness:
      mode: eager
      dims: {s: []}
      inputs: {x: 0.0, loc: -0.4, scale: 0.1}
  - op: norm_logcdf
    dtype: float32
    modes: [grad]
    kind: mismatch
    symptom: inaccurate
    max_error: 140000000.0
    case_share: 0.69
    element_share: 0.17
    reason: Far down the tail it is the exponential of a difference that cancels
    link: docs/findings.md#log_ndtr-e226
    witness:
      mode: grad
      dims: {s: [1, 1]}
      settings: {grad.by: loc, grad.direction: reverse}
      inputs: {x: [-1.0], loc: 0.0, scale: {shape: [1, 1], values: [0.001]}, tangent: 1.0}
  - op: norm_logcdf
    dtype: float32
    modes: [grad, grad+vmap]
    kind: mismatch
    symptom: inaccurate
    where:
      by_element: [false]
    max_error: 610000000.0
    case_share: 0.69
    element_share: 0.17
    reason: Far down the tail it is the exponential of a difference that cancels
    link: docs/findings.md#log_ndtr-e226
    witness:
      mode: grad
      dims: {s: [1, 1]}
      settings: {grad.by: loc, grad.direction: reverse}
      inputs: {x: [-1.0], loc: 0.0, scale: {shape: [1, 1], values: [0.001]}, tangent: 1.0}
  - op: norm_logsf
    dtype: float32
    modes: [jit, eager, const, vmap, layout, donate, sharded]
    kind: mismatch
    symptom: wrong infinity
    where:
      x: [3.1e8 to 5.2e33, nan]
      extremity: [5.1e7 to inf]
    case_share: 0.063
    element_share: 0.0027
    reason: The square overflows before it is halved
    link: docs/findings.md#log_ndtr-61a3
    witness:
      mode: jit
      dims: {s: []}
      inputs: {x: 8.0e+19, loc: 0.0, scale: 4.0}
  - op: norm_logsf
    dtype: float32
    modes: [jit, eager, const, vmap, layout, donate, sharded]
    kind: mismatch
    symptom: inaccurate
    where:
      expected: [-0.00018 to -1.4e-7]
    max_error: 570
    case_share: 0.38
    element_share: 0.016
    reason: It takes the logarithm of a value that is rounded next to 1
    link: docs/findings.md#log_ndtr-491e
    witness:
      mode: sharded
      dims: {s: [0, 2]}
      settings: {sharded.parts: 2, sharded.axes: [-2, 0, -1, -2]}
      inputs: {x: {shape: [1, 2], values: [-2.0, 0.0]}, loc: {shape: [1, 2], values: [2.0, 0.0]}, scale: {shape: [1, 2], values: [1.0, 1.0]}}
  - op: norm_logsf
    dtype: float32
    modes: [grad, grad+vmap]
    kind: mismatch
    symptom: inaccurate
    max_error: 67000000.0
    case_share: 0.75
    element_share: 0.18
    reason: Far down the tail it is the exponential of a difference that cancels
    link: docs/findings.md#log_ndtr-e226
    witness:
      mode: grad
      dims: {s: []}
      settings: {grad.by: scale, grad.direction: reverse}
      inputs: {x: 1.0, loc: 0.0, scale: 0.001, tangent: 1.0}
  - op: one_hot_by_any_integer
    dtype: uint8
    modes: [jit]
    kind: mismatch
    symptom: wrong value
    max_error: 64
    case_share: 0.053
    element_share: 0.053
    reason: 'The classes are counted in the index''s dtype, so several match'
    link: docs/findings.md#one_hot_by_any_integer-b22c
    witness:
      mode: jit
      dims: {k: 129, n: 257}
      inputs: {i: {file: baseline.witnesses/4c9512a633b89317.npz}}
  - op: owens_t
    dtype: float32
    modes: [grad+vmap, grad]
    kind: mismatch
    symptom: wrong NaN
    case_share: 0.042
    element_share: 0.017
    reason: 'A branch that is not taken, or a step that overflows, makes it NaN or infinite'
    link: docs/findings.md#spence-e5fb
    witness:
      mode: grad+vmap
      dims: {s: [17], vmap.size: 3}
      settings: {vmap.in_axes: [-1, 0], grad.by: h, grad.direction: forward}
      inputs: {h: {file: baseline.witnesses/0f6d867044ed16b9.npz}, a: {file: baseline.witnesses/9eb1e8724b30c843.npz}, tangent: {shape: [17, 3], fill: 1.0, at: [7], values: [-0.25836784]}}
  - op: owens_t
    dtype: float64
    modes: [jit]
    kind: mismatch
    symptom: inaccurate
    max_error: 17000000000000.0
    case_share: 0.063
    element_share: 0.0043
    reason: Its 13 points are too few for a large h
    link: docs/findings.md#owens_t-fc4c
    witness:
      mode: jit
      dims: {s: [10, 15]}
      inputs: {h: {file: baseline.witnesses/9d59deacd2f3931d.npz}, a: {shape: [1, 1], values: [0.9999502403159175]}}
  - op: pareto_cdf
    dtype: float32
    modes: [grad, grad+vmap]
    kind: mismatch
    symptom: wrong NaN
    where:
      expected: [-2.3e-246 to 8.8e-252, nan]
    case_share: 0.5
    element_share: 0.57
    reason: 'Outside the support its gradient is NaN, from a branch that is not taken'
    link: docs/findings.md#pareto_cdf-a3d3
    witness:
      mode: grad
      dims: {s: []}
      settings: {grad.by: scale, grad.direction: reverse}
      inputs: {x: 0.0, loc: 0.0, scale: 0.001, b: 32.14929, tangent: 1.0}
  - op: pareto_cdf
    dtype: float32
    modes: [grad]
    kind: mismatch
    symptom: wrong NaN
    where:
      by_element: [false]
    case_share: 0.5
    element_share: 0.57
    reason: 'Outside the support its gradient is NaN, from a branch that is not taken'
    link: docs/findings.md#pareto_cdf-a3d3
    witness:
      mode: grad
      dims: {s: []}
      settings: {grad.by: scale, grad.direction: reverse}
      inputs: {x: 0.0, loc: 0.0, scale: 0.001, b: 32.14929, tangent: 1.0}
  - op: pareto_logcdf
    dtype: float32
    modes: [grad, grad+vmap]
    kind: mismatch
    symptom: wrong infinity
    case_share: 0.0061
    element_share: 0.00093
    reason: 'It takes 1 minus the survival function, so a small probability is lost'
    link: docs/findings.md#expon_logcdf-5520
    witness:
      mode: grad
      dims: {s: []}
      settings: {grad.by: b, grad.direction: forward}
      inputs: {x: 0.5, loc: -0.5, scale: 0.99999976, b: 0.010000001, tangent: 1.0}
  - op: pareto_logcdf
    dtype: float32
    modes: [grad, grad+vmap]
    kind: mismatch
    symptom: inaccurate
    max_error: 4700000.0
    case_share: 0.0061
    element_share: 0.0019
    reason: 'It takes 1 minus the survival function, so a small probability is lost'
    link: docs/findings.md#expon_logcdf-5520
    witness:
      mode: grad
      dims: {s: []}
      settings: {grad.by: b, grad.direction: forward}
      inputs: {x: 0.02942211, loc: -544.758, scale: 544.758, b: 2.980107, tangent: 1.0}
  - op: pareto_logsf
    dtype: float32
    modes: [grad, grad+vmap]
    kind: mismatch
    symptom: wrong NaN
    where:
      expected: [-2.1e-9 to 0.016, nan]
    case_share: 0.15
    element_share: 0.19
    reason: 'Outside the support its gradient is NaN, from a branch that is not taken'
    link: docs/findings.md#pareto_cdf-a3d3
    witness:
      mode: grad
      dims: {s: []}
      settings: {grad.by: loc, grad.direction: reverse}
      inputs: {x: 1.0, loc: 1.0, scale: 1.0, b: 1.0, tangent: 1.0}
  - op: pareto_logsf
    dtype: float32
    modes: [grad+vmap, grad]
    kind: mismatch
    symptom: wrong NaN
    where:
      by_element: [false]
    case_share: 0.15
    element_share: 0.19
    reason: 'Outside the support its gradient is NaN, from a branch that is not taken'
    link: docs/findings.md#pareto_cdf-a3d3
    witness:
      mode: grad
      dims: {s: []}
      settings: {grad.by: loc, grad.direction: reverse}
      inputs: {x: 1.0, loc: 1.0, scale: 1.0, b: 1.0, tangent: 1.0}
  - op: pareto_sf
    dtype: float32
    modes: [grad, grad+vmap]
    kind: mismatch
    symptom: wrong NaN
    where:
      expected: [-9.7e-181 to 1.1e-174, nan]
    case_share: 0.22
    element_share: 0.48
    reason: 'Outside the support its gradient is NaN, from a branch that is not taken'
    link: docs/findings.md#pareto_cdf-a3d3
    witness:
      mode: grad
      dims: {s: []}
      settings: {grad.by: x, grad.direction: reverse}
      inputs: {x: 0.0, loc: 0.0, scale: 1.0, b: 1.0, tangent: 1.0}
  - op: pareto_sf
    dtype: float32
    modes: [grad, grad+vmap]
    kind: mismatch
    symptom: wrong NaN
    where:
      by_element: [false]
    case_share: 0.22
    element_share: 0.48
    reason: 'Outside the support its gradient is NaN, from a branch that is not taken'
    link: docs/findings.md#pareto_cdf-a3d3
    witness:
      mode: grad
      dims: {s: [1, 0]}
      settings: {grad.by: loc, grad.direction: reverse}
      inputs: {x: {shape: [1, 1], values: [0.0]}, loc: [-5.0e-44], scale: {shape: [1, 1], values: [0.002477825]}, b: {shape: [1, 1], values: [1000.0]}, tangent: [1.0]}
  - op: partition
    dtype: int16
    modes: [jit]
    kind: mismatch
    symptom: wrong value
    max_error: 18000000000.0
    case_share: 0.19
    element_share: 0.00054
    reason: 'The least integer overflows when it is negated, and is put last'
    link: docs/findings.md#partition-14db
    witness:
      mode: jit
      dims: {batch: [1], n: 2}
      attrs: {most: 8, k: 1}
      inputs: {x: {shape: [1, 2], values: [-32768, 32767]}}
  - op: partition
    dtype: int32
    modes: [jit]
    kind: mismatch
    symptom: wrong value
    max_error: 35000000000.0
    case_share: 0.25
    element_share: 0.072
    reason: 'The least integer overflows when it is negated, and is put last'
    link: docs/findings.md#partition-14db
    witness:
      mode: jit
      dims: {batch: [1], n: 2}
      attrs: {most: 20000, k: 2}
      inputs: {x: {shape: [1, 2], values: [0, -2147483648]}}
  - op: partition
    dtype: int64
    modes: [jit]
    kind: mismatch
    symptom: wrong value
    max_error: 1.5e+20
    case_share: 0.25
    element_share: 0.0011
    reason: 'The least integer overflows when it is negated, and is put last'
    link: docs/findings.md#partition-14db
    witness:
      mode: jit
      dims: {batch: [1, 3], n: 2}
      attrs: {most: 8, k: 2}
      inputs: {x: {shape: [1, 3, 2], values: [9223372036854775807, -9223372036854775808, -2, 9223372036854775807, 1, 9223372036854775807]}}
  - op: partition
    dtype: int8
    modes: [jit]
    kind: mismatch
    symptom: wrong value
    max_error: 2200
    case_share: 0.57
    element_share: 0.0027
    reason: 'The least integer overflows when it is negated, and is put last'
    link: docs/findings.md#partition-14db
    witness:
      mode: jit
      dims: {batch: [], n: 2}
      attrs: {most: 8, k: 1}
      inputs: {x: [0, -128]}
  - op: pascal
    dtype: float32
    modes: [jit, eager, const, vmap]
    kind: mismatch
    symptom: inaccurate
    max_error: 14
    case_share: 1
    element_share: 0.26
    reason: 'The binomial coefficients come from log-gammas, and are not whole numbers'
    link: docs/findings.md#pascal-3361
    witness:
      mode: jit
      attrs: {n: 9, kind: upper}
      inputs: {x: nan}
  - op: percentile
    dtype: float32
    modes: [jit, eager, const, vmap, layout, sharded]
    kind: mismatch
    symptom: wrong NaN
    where:
      x.has_inf: [true]
    case_share: 0.0036
    element_share: 0.0036
    reason: 'Where the quantile falls exactly on an infinite element, that element is also multiplied by a weight of 0'
    link: docs/findings.md#nanquantile-8da4
    witness:
      mode: jit
      dims: {batch: [], n: 157}
      attrs: {q: 1.0, method: linear}
      inputs: {x: {file: baseline.witnesses/411d9c507769c262.npz}}
  - op: pmax
    dtype: bfloat16
    modes: [jit]
    kind: mismatch
    symptom: wrong NaN
    where:
      x.has_nan: [true]
    case_share: 0.063
    element_share: 0.021
    reason: A maximum or minimum across devices drops a NaN
    link: docs/findings.md#pmax-1136
    witness:
      mode: jit
      dims: {s: [4, 1]}
      inputs: {x: {shape: [4, 4, 1], values: [-1.18e-38, 0.0078, -9.0e-41, 0.0078, -0.0, -0.5, -1.0, -0.0, 0.0078, 0.0, -0.0, nan, 3.39e+38, -9.0e-41, 0.0, 9.0e-41]}}
  - op: pmax
    dtype: float16
    modes: [jit]
    kind: mismatch
    symptom: wrong NaN
    where:
      x.has_nan: [true]
      extremity: [32000 to inf]
    case_share: 0.044
    element_share: 0.044
    reason: A maximum or minimum across devices drops a NaN
    link: docs/findings.md#pmax-1136
    witness:
      mode: jit
      dims: {s: []}
      inputs: {x: [0.0, 0.0, 0.0, nan]}
  - op: pmax
    dtype: float64
    modes: [jit]
    kind: mismatch
    symptom: wrong NaN
    where:
      x.has_inf: [true]
    case_share: 0.063
    element_share: 0.023
    reason: A maximum or minimum across devices drops a NaN
    link: docs/findings.md#pmax-1136
    witness:
      mode: jit
      dims: {s: [5, 1]}
      inputs: {x: {shape: [4, 5, 1], values: [-2.220446049250313e-16, -2.0, 1.7976931348623157e+308, 0.0, -0.0, 2.0, -1.7976931348623157e+308, -2.220446049250313e-16, 2.2250738585072014e-308, 1.7976931348623157e+308, -2.0, 0.0, -2.220446049250313e-16, 0.0, -2.220446049250313e-16, -inf, nan, -1.7976931348623157e+308, 5.0e-324, -1.7976931348623157e+308]}}
  - op: pmax
    dtype: float8_e4m3fn
    modes: [jit]
    kind: mismatch
    symptom: wrong NaN
    where:
      extremity: [460 to inf]
      x.has_nan: [true]
    case_share: 0.048
    element_share: 0.048
    reason: A maximum or minimum across devices drops a NaN
    link: docs/findings.md#pmax-1136
    witness:
      mode: jit
      dims: {s: []}
      inputs: {x: [nan, 0.0, 0.0, 0.0]}
  - op: pmax
    dtype: float8_e5m2
    modes: [jit]
    kind: mismatch
    symptom: wrong NaN
    where:
      x.has_nan: [true]
      extremity: [6300 to inf]
    case_share: 0.13
    element_share: 0.019
    reason: A maximum or minimum across devices drops a NaN
    link: docs/findings.md#pmax-1136
    witness:
      mode: jit
      dims: {s: []}
      inputs: {x: [0.0, nan, 0.0, 0.0]}
  - op: pmin
    dtype: bfloat16
    modes: [jit]
    kind: mismatch
    symptom: wrong NaN
    where:
      x.has_nan: [true]
    case_share: 0.063
    element_share: 0.021
    reason: A maximum or minimum across devices drops a NaN
    link: docs/findings.md#pmax-1136
    witness:
      mode: jit
      dims: {s: []}
      inputs: {x: [0.0, 0.0, 0.0, nan]}
  - op: pmin
    dtype: float16
    modes: [jit]
    kind: mismatch
    symptom: wrong NaN
    where:
      x.has_nan: [true]
    case_share: 0.063
    element_share: 0.02
    reason: A maximum or minimum across devices drops a NaN
    link: docs/findings.md#pmax-1136
    witness:
      mode: jit
      dims: {s: []}
      inputs: {x: [0.0, nan, 0.0, 0.0]}
  - op: pmin
    dtype: float64
    modes: [jit]
    kind: mismatch
    symptom: wrong NaN
    where:
      x.has_nan: [true]
      extremity: [7.2e16 to inf]
    case_share: 0.13
    element_share: 0.024
    reason: A maximum or minimum across devices drops a NaN
    link: docs/findings.md#pmax-1136
    witness:
      mode: jit
      dims: {s: []}
      inputs: {x: [0.0, 0.0, 0.0, nan]}
  - op: pmin
    dtype: float8_e4m3fn
    modes: [jit]
    kind: mismatch
    symptom: wrong NaN
    where:
      extremity: [460 to inf]
      x.has_nan: [true]
    case_share: 0.063
    element_share: 0.063
    reason: A maximum or minimum across devices drops a NaN
    link: docs/findings.md#pmax-1136
    witness:
      mode: jit
      dims: {s: []}
      inputs: {x: [0.0, 0.0, 0.0, nan]}
  - op: pmin
    dtype: float8_e5m2
    modes: [jit]
    kind: mismatch
    symptom: wrong NaN
    where:
      x.has_nan: [true]
      extremity: [60000 to inf]
    case_share: 0.063
    element_share: 0.022
    reason: A maximum or minimum across devices drops a NaN
    link: docs/findings.md#pmax-1136
    witness:
      mode: jit
      dims: {s: []}
      inputs: {x: [0.0, 0.0, nan, 0.0]}
  - op: poisson_entropy
    dtype: float32
    modes: [jit, eager]
    kind: mismatch
    symptom: inaccurate
    where:
      mu: [7.3e-40 to 0.00064]
    max_error: 6.8e+32
    case_share: 0.38
    element_share: 0.34
    reason: 'For a small mean, the error of lgamma(1) outweighs it'
    link: docs/findings.md#poisson_entropy-7257
    witness:
      mode: jit
      dims: {s: []}
      inputs: {mu: 1.0e-09}
  - op: poisson_entropy
    dtype: float32
    modes: [grad]
    kind: mismatch
    symptom: wrong NaN
    where:
      mu: [3.1e-30 to 200]
    case_share: 1
    element_share: 0.95
    reason: 'Its derivative is NaN, from a branch that is not taken'
    link: docs/findings.md#poisson_entropy-40b6
    witness:
      mode: grad
      dims: {s: []}
      settings: {grad.by: mu, grad.direction: forward}
      inputs: {mu: 1.0, tangent: 1.0}
  - op: poisson_logpmf
    dtype: float32
    modes: [jit, eager, const, vmap, layout, donate, sharded]
    kind: mismatch
    symptom: inaccurate
    where:
      k: [-inf to 5.7]
      mu: [-inf to 0.075]
    max_error: 3.5e+38
    case_share: 0.44
    element_share: 0.098
    reason: 'Its error is absolute, so it loses every digit near its roots'
    link: docs/findings.md#lgamma-d0f9
    witness:
      mode: jit
      dims: {s: []}
      attrs: {fraction: 0}
      inputs: {k: 0, loc: 0, mu: 0.0}
  - op: polyfit
    dtype: float32
    modes: [grad, grad+vmap]
    kind: mismatch
    symptom: wrong NaN
    case_share: 0.0088
    element_share: 0.0088
    reason: 'It goes through the singular vectors, and is wrong or NaN where two singular values are equal'
    link: docs/findings.md#polyfit-58c0
    witness:
      mode: grad
      dims: {n: 16}
      attrs: {degree: 3}
      settings: {grad.by: x, grad.direction: forward}
      inputs: {x: [-1.0, -0.875, -0.75, -0.625, -0.5, -0.375, -0.25, -0.125, 0.0, 0.125, 0.25, 0.375, 0.5, 0.625, 0.75, 0.875], y: [0.0, 1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0, 8.0, 9.0, 10.0, 11.0, 12.0, 13.0, 14.0, 15.0], w: [0.5, 1.5, 1.0, 1.5, 0.5, 1.5, 1.5, 0.5, 2.0, 1.0, 0.5, 0.5, 1.0, 1.0, 1.0, 0.5], tangent: [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]}
  - op: pow
    dtype: bfloat16
    modes: [jit]
    kind: mismatch
    symptom: inaccurate
    max_error: 4400000000.0
    case_share: 0.13
    element_share: 0.0028
    reason: A subnormal base gives an unrelated number
    link: docs/findings.md#pow-7beb
    witness:
      mode: jit
      dims: {s: []}
      inputs: {x: 1.0e-38, y: 0.1}
  - op: pow
    dtype: complex128
    modes: [jit]
    kind: mismatch
    symptom: wrong NaN
    case_share: 0.44
    element_share: 0.11
    reason: 'A base of zero, or an overflow, gives NaN'
    link: docs/findings.md#pow-f21e
    witness:
      mode: jit
      dims: {s: []}
      inputs: {x: 0.0+0.0j, y: 1.0+1.0j}
  - op: pow
    dtype: complex128
    modes: [jit]
    kind: mismatch
    symptom: wrong infinity
    case_share: 0.32
    element_share: 0.0025
    reason: 'A base of zero, or an overflow, gives NaN'
    link: docs/findings.md#pow-f21e
    witness:
      mode: jit
      dims: {s: []}
      inputs: {x: -4.617260642144884-1.0j, y: 456.0+0.8560297622787502j}
  - op: pow
    dtype: complex128
    modes: [jit]
    kind: mismatch
    symptom: inaccurate
    max_error: 1.7e+308
    case_share: 0.38
    element_share: 0.0041
    reason: 'A base of zero, or an overflow, gives NaN'
    link: docs/findings.md#pow-f21e
    witness:
      mode: jit
      dims: {s: []}
      inputs: {x: -1.0+5e-324j, y: 0.0-208.79913449822985j}
  - op: pow
    dtype: complex64
    modes: [jit]
    kind: mismatch
    symptom: wrong NaN
    case_share: 0.63
    element_share: 0.18
    reason: 'A base of zero, or an overflow, gives NaN'
    link: docs/findings.md#pow-f21e
    witness:
      mode: jit
      dims: {s: []}
      inputs: {x: -1.0+0.0j, y: -3.4028235e+38+0.0j}
  - op: pow
    dtype: complex64
    modes: [jit]
    kind: mismatch
    symptom: wrong infinity
    where:
      expected.imag: [-1.5e45 to -0.59, 82 to inf, nan]
      expected.real: [-5.8e45 to -2, 22 to inf, nan]
    case_share: 0.25
    element_share: 0.0023
    reason: 'A base of zero, or an overflow, gives NaN'
    link: docs/findings.md#pow-f21e
    witness:
      mode: jit
      dims: {s: []}
      inputs: {x: -10000000000000.0+0.0j, y: 3.0+4.030826j}
  - op: pow
    dtype: complex64
    modes: [jit]
    kind: mismatch
    symptom: inaccurate
    where:
      expected.imag: [-0.00027 to -5.6e-73, -1.6e-123 to 0.00023]
      expected.real: [-0.0093 to inf]
    max_error: 7.1e+85
    case_share: 0.063
    element_share: 0.00048
    reason: 'A base of zero, or an overflow, gives NaN'
    link: docs/findings.md#pow-f21e
    witness:
      mode: jit
      dims: {s: [64, 64]}
      inputs: {x: {file: baseline.witnesses/9d612951692335bc.npz}, y: {file: baseline.witnesses/ef46fffacc737e47.npz}}
  - op: pow
    dtype: float32
    modes: [hessian]
    kind: mismatch
    symptom: wrong NaN
    case_share: 0.0097
    element_share: 0.13
    reason: That of x^0 is NaN at 0
    link: docs/findings.md#pow-0eb0
    witness:
      mode: hessian
      dims: {s: []}
      settings: {grad.by: x, grad.direction: reverse, hessian.by: x, hessian.direction: forward}
      inputs: {x: 0.0, y: 0.0, tangent: 1.0, second_tangent: 1.0}
  - op: pow
    dtype: float32
    modes: [hessian]
    kind: mismatch
    symptom: wrong NaN
    where:
      by_element: [false]
    case_share: 0.0097
    element_share: 0.13
    reason: That of x^0 is NaN at 0
    link: docs/findings.md#pow-0eb0
    witness:
      mode: hessian
      dims: {s: []}
      settings: {grad.by: x, grad.direction: reverse, hessian.by: x, hessian.direction: forward}
      inputs: {x: 0.0, y: 0.0, tangent: 1.0, second_tangent: 1.0}
  - op: pow
    dtype: float64
    modes: [jit]
    kind: mismatch
    symptom: inaccurate
    max_error: 1.4e+24
    case_share: 0.19
    element_share: 0.0018
    reason: A subnormal base gives an unrelated number
    link: docs/findings.md#pow-7beb
    witness:
      mode: jit
      dims: {s: []}
      inputs: {x: 1.0e-320, y: 0.1}
  - op: pow
    dtype: int16
    modes: [jit]
    kind: mismatch
    symptom: wrong value
    where:
      y: [34 to inf]
    max_error: 270000
    case_share: 0.57
    element_share: 0.2
    reason: An integer exponent is taken modulo 64
    link: docs/findings.md#pow-55f7
    witness:
      mode: jit
      dims: {s: []}
      inputs: {x: 2, y: 200}
  - op: pow
    dtype: int32
    modes: [jit]
    kind: mismatch
    symptom: wrong value
    where:
      y: [32 to inf]
    max_error: 18000000000.0
    case_share: 0.63
    element_share: 0.24
    reason: An integer exponent is taken modulo 64
    link: docs/findings.md#pow-55f7
    witness:
      mode: jit
      dims: {s: []}
      inputs: {x: 5, y: 100}
  - op: pow
    dtype: int64
    modes: [jit]
    kind: mismatch
    symptom: wrong value
    where:
      y: [29 to inf]
    max_error: 7.8e+19
    case_share: 0.75
    element_share: 0.37
    reason: An integer exponent is taken modulo 64
    link: docs/findings.md#pow-55f7
    witness:
      mode: jit
      dims: {s: []}
      inputs: {x: 2, y: 100}
  - op: pow
    dtype: int8
    modes: [jit]
    kind: mismatch
    symptom: wrong value
    where:
      y: [32 to inf]
      extremity: [34 to inf]
    max_error: 550
    case_share: 0.5
    element_share: 0.0078
    reason: An integer exponent is taken modulo 64
    link: docs/findings.md#pow-55f7
    witness:
      mode: jit
      dims: {s: []}
      inputs: {x: 2, y: 70}
  - op: pow
    dtype: uint16
    modes: [jit]
    kind: mismatch
    symptom: wrong value
    where:
      y: [41 to inf]
      extremity: [41 to inf]
    max_error: 270000
    case_share: 0.57
    element_share: 0.19
    reason: An integer exponent is taken modulo 64
    link: docs/findings.md#pow-55f7
    witness:
      mode: jit
      dims: {s: []}
      inputs: {x: 2, y: 200}
  - op: pow
    dtype: uint32
    modes: [jit]
    kind: mismatch
    symptom: wrong value
    where:
      y: [38 to inf]
    max_error: 18000000000.0
    case_share: 0.57
    element_share: 0.26
    reason: An integer exponent is taken modulo 64
    link: docs/findings.md#pow-55f7
    witness:
      mode: jit
      dims: {s: []}
      inputs: {x: 2, y: 200}
  - op: pow
    dtype: uint64
    modes: [jit]
    kind: mismatch
    symptom: wrong value
    where:
      expected: [-inf to 4, 1.1e7 to inf]
    max_error: 7.4e+19
    case_share: 0.69
    element_share: 0.32
    reason: An integer exponent is taken modulo 64
    link: docs/findings.md#pow-55f7
    witness:
      mode: jit
      dims: {s: []}
      inputs: {x: 2, y: 100}
  - op: pow
    dtype: uint8
    modes: [jit]
    kind: mismatch
    symptom: wrong value
    where:
      y: [38 to inf]
      extremity: [45 to inf]
    max_error: 1100
    case_share: 0.63
    element_share: 0.021
    reason: An integer exponent is taken modulo 64
    link: docs/findings.md#pow-55f7
    witness:
      mode: jit
      dims: {s: []}
      inputs: {x: 2, y: 196}
  - op: pow_integer_exponent
    dtype: bfloat16
    modes: [jit]
    kind: mismatch
    symptom: wrong infinity
    where:
      x: [-inf to 3.1e-33, nan]
    case_share: 0.5
    element_share: 0.11
    reason: 'The exponent is rounded to the base''s dtype, which loses its parity'
    link: docs/findings.md#pow_integer_exponent-c62d
    witness:
      mode: jit
      dims: {s: []}
      inputs: {x: -2.0, y: 257}
  - op: pow_integer_exponent
    dtype: bfloat16
    modes: [jit]
    kind: mismatch
    symptom: inaccurate
    max_error: 920
    case_share: 0.19
    element_share: 0.011
    reason: 'The exponent is rounded to the base''s dtype, which loses its parity'
    link: docs/findings.md#pow_integer_exponent-c62d
    witness:
      mode: jit
      dims: {s: []}
      inputs: {x: -1.0, y: 8191}
  - op: pow_integer_exponent
    dtype: float16
    modes: [jit]
    kind: mismatch
    symptom: wrong infinity
    where:
      x: [-inf to 0.012, nan]
    case_share: 0.44
    element_share: 0.068
    reason: 'The exponent is rounded to the base''s dtype, which loses its parity'
    link: docs/findings.md#pow_integer_exponent-c62d
    witness:
      mode: jit
      dims: {s: []}
      inputs: {x: -2.0, y: 2097153}
  - op: pow_integer_exponent
    dtype: float16
    modes: [jit]
    kind: mismatch
    symptom: inaccurate
    max_error: 6300
    case_share: 0.13
    element_share: 0.0028
    reason: 'The exponent is rounded to the base''s dtype, which loses its parity'
    link: docs/findings.md#pow_integer_exponent-c62d
    witness:
      mode: jit
      dims: {s: []}
      inputs: {x: -1.0, y: 2184533}
  - op: psum
    dtype: float32
    modes: [eager]
    kind: error
    symptom: error
    message: 'ValueError: could not broadcast input array from shape'
    case_share: 0.056
    element_share: 0.056
    reason: 'Outside `jit`, an empty array that is split can''t be read back'
    link: docs/findings.md#with_sharding_constraint-c24e
    witness:
      mode: eager
      dims: {s: [0]}
      inputs: {x: {shape: [4, 0], values: []}}
  - op: psum_scatter
    dtype: bfloat16
    modes: [jit]
    kind: error
    symptom: error
    message: 'ValueError: Cannot lower jaxpr with verifier errors:'
    case_share: 0.056
    element_share: 0.056
    reason: An empty axis gives a module that fails its verifier
    link: docs/findings.md#all_gather-c6bf
    witness:
      mode: jit
      dims: {pre: [0], n: 0, post: []}
      inputs: {x: {shape: [4, 0, 0], values: []}}
  - op: psum_scatter
    dtype: complex128
    modes: [jit]
    kind: error
    symptom: error
    message: 'ValueError: Cannot lower jaxpr with verifier errors:'
    case_share: 0.056
    element_share: 0.056
    reason: An empty axis gives a module that fails its verifier
    link: docs/findings.md#all_gather-c6bf
    witness:
      mode: jit
      dims: {pre: [0], n: 0, post: []}
      inputs: {x: {shape: [4, 0, 0], values: []}}
  - op: psum_scatter
    dtype: complex64
    modes: [jit]
    kind: error
    symptom: error
    message: 'ValueError: Cannot lower jaxpr with verifier errors:'
    case_share: 0.077
    element_share: 0.077
    reason: An empty axis gives a module that fails its verifier
    link: docs/findings.md#all_gather-c6bf
    witness:
      mode: jit
      dims: {pre: [], n: 0, post: [5]}
      inputs: {x: {shape: [4, 0, 5], values: []}}
  - op: psum_scatter
    dtype: float16
    modes: [jit]
    kind: error
    symptom: error
    message: 'ValueError: Cannot lower jaxpr with verifier errors:'
    case_share: 0.056
    element_share: 0.056
    reason: An empty axis gives a module that fails its verifier
    link: docs/findings.md#all_gather-c6bf
    witness:
      mode: jit
      dims: {pre: [], n: 0, post: [5]}
      inputs: {x: {shape: [4, 0, 5], values: []}}
  - op: psum_scatter
    dtype: float32
    modes: [jit, eager, const, vmap]
    kind: error
    symptom: error
    message: 'ValueError: Cannot lower jaxpr with verifier errors:'
    where:
      x.has_negative: [false]
    case_share: 0.022
    element_share: 0.022
    reason: An empty axis gives a module that fails its verifier
    link: docs/findings.md#all_gather-c6bf
    witness:
      mode: jit
      dims: {pre: [], n: 0, post: [0]}
      inputs: {x: {shape: [4, 0, 0], values: []}}
  - op: psum_scatter
    dtype: float32
    modes: [grad+vmap, grad]
    kind: error
    symptom: error
    message: 'ValueError: Cannot lower jaxpr with verifier errors:'
    where:
      n: [0]
    case_share: 0.0063
    element_share: 0.0063
    reason: An empty axis gives a module that fails its verifier
    link: docs/findings.md#all_gather-c6bf
    witness:
      mode: grad+vmap
      dims: {pre: [], n: 0, post: [], vmap.size: 1}
      settings: {vmap.in_axes: [0], grad.by: x, grad.direction: reverse}
      inputs: {x: {shape: [4, 0, 1], values: []}, tangent: {shape: [4, 0, 1], values: []}}
  - op: psum_scatter
    dtype: float64
    modes: [jit]
    kind: error
    symptom: error
    message: 'ValueError: Cannot lower jaxpr with verifier errors:'
    where:
      x.has_negative: [false]
    case_share: 0.056
    element_share: 0.056
    reason: An empty axis gives a module that fails its verifier
    link: docs/findings.md#all_gather-c6bf
    witness:
      mode: jit
      dims: {pre: [3], n: 0, post: []}
      inputs: {x: {shape: [4, 3, 0], values: []}}
  - op: psum_scatter
    dtype: int32
    modes: [jit]
    kind: error
    symptom: error
    message: 'ValueError: Cannot lower jaxpr with verifier errors:'
    case_share: 0.056
    element_share: 0.056
    reason: An empty axis gives a module that fails its verifier
    link: docs/findings.md#all_gather-c6bf
    witness:
      mode: jit
      dims: {pre: [], n: 0, post: []}
      inputs: {x: {shape: [4, 0], values: []}}
  - op: psum_scatter
    dtype: int8
    modes: [jit]
    kind: error
    symptom: error
    message: 'ValueError: Cannot lower jaxpr with verifier errors:'
    where:
      x.has_negative: [false]
    case_share: 0.056
    element_share: 0.056
    reason: An empty axis gives a module that fails its verifier
    link: docs/findings.md#all_gather-c6bf
    witness:
      mode: jit
      dims: {pre: [], n: 0, post: [5]}
      inputs: {x: {shape: [4, 0, 5], values: []}}
  - op: psum_scatter
    dtype: uint16
    modes: [jit]
    kind: error
    symptom: error
    message: 'ValueError: Cannot lower jaxpr with verifier errors:'
    case_share: 0.056
    element_share: 0.056
    reason: An empty axis gives a module that fails its verifier
    link: docs/findings.md#all_gather-c6bf
    witness:
      mode: jit
      dims: {pre: [0], n: 0, post: []}
      inputs: {x: {shape: [4, 0, 0], values: []}}
  - op: psum_scatter
    dtype: uint32
    modes: [jit]
    kind: error
    symptom: error
    message: 'ValueError: Cannot lower jaxpr with verifier errors:'
    case_share: 0.056
    element_share: 0.056
    reason: An empty axis gives a module that fails its verifier
    link: docs/findings.md#all_gather-c6bf
    witness:
      mode: jit
      dims: {pre: [0], n: 0, post: []}
      inputs: {x: {shape: [4, 0, 0], values: []}}
  - op: psum_scatter
    dtype: uint64
    modes: [jit]
    kind: error
    symptom: error
    message: 'ValueError: Cannot lower jaxpr with verifier errors:'
    case_share: 0.067
    element_share: 0.067
    reason: An empty axis gives a module that fails its verifier
    link: docs/findings.md#all_gather-c6bf
    witness:
      mode: jit
      dims: {pre: [1], n: 0, post: []}
      inputs: {x: {shape: [4, 1, 0], values: []}}
  - op: random_exponential
    dtype: float64
    modes: [jit]
    kind: mismatch
    symptom: inaccurate
    max_error: 32
    case_share: 1
    element_share: 0.039
    reason: 'In float64, about 100 ULP off near 0.41'
    link: docs/findings.md#log1p-7161
    witness:
      mode: jit
      attrs: {rows: 1, columns: 560}
      inputs: {key: [2, 4294967295]}
  - op: random_normal
    dtype: float64
    modes: [jit]
    kind: mismatch
    symptom: inaccurate
    max_error: 580
    case_share: 1
    element_share: 0.0077
    reason: 'It loses digits near 1: in float64, six of them'
    link: docs/findings.md#erf_inv-8dce
    witness:
      mode: jit
      attrs: {rows: 1, columns: 90}
      inputs: {key: [4294967295, 2]}
  - op: reciprocal_grad
    dtype: float32
    modes: [const]
    kind: mismatch
    symptom: wrong NaN
    case_share: 0.032
    element_share: 0.0053
    reason: 'Two constant factors are multiplied first, and their product overflows or is flushed'
    link: docs/findings.md#reciprocal_grad-4e0f
    witness:
      mode: const
      dims: {shape: [490]}
      settings: {const.inputs: [y]}
      inputs: {y: {file: baseline.witnesses/9a14c452260c9dec.npz}, dy: {file: baseline.witnesses/784c6bd6e92dd4c5.npz}}
  - op: reciprocal_grad
    dtype: float32
    modes: [const]
    kind: mismatch
    symptom: wrong infinity
    where:
      y: [-inf to -1.1e15, 1.1e15 to inf, nan]
      extremity: [1.1e15 to inf]
    case_share: 0.032
    element_share: 0.014
    reason: 'Two constant factors are multiplied first, and their product overflows or is flushed'
    link: docs/findings.md#reciprocal_grad-4e0f
    witness:
      mode: const
      dims: {shape: [490]}
      settings: {const.inputs: [y]}
      inputs: {y: {file: baseline.witnesses/9a14c452260c9dec.npz}, dy: {file: baseline.witnesses/784c6bd6e92dd4c5.npz}}
  - op: reciprocal_grad
    dtype: float32
    modes: [const]
    kind: mismatch
    symptom: inaccurate
    where:
      y: [-3.6e-15 to -1.7e-43, 1.1e-41 to 5.7e-14]
      extremity: [2.8e14 to inf]
    max_error: 150000
    case_share: 0.032
    element_share: 0.013
    reason: 'Two constant factors are multiplied first, and their product overflows or is flushed'
    link: docs/findings.md#reciprocal_grad-4e0f
    witness:
      mode: const
      dims: {shape: [490]}
      settings: {const.inputs: [y]}
      inputs: {y: {file: baseline.witnesses/9a14c452260c9dec.npz}, dy: {file: baseline.witnesses/784c6bd6e92dd4c5.npz}}
  - op: reduce_min
    dtype: bfloat16
    modes: [jit]
    kind: mismatch
    symptom: wrong NaN
    where:
      x.has_nan: [true]
    case_share: 0.053
    element_share: 0.053
    reason: 'From 4,096 elements up, a NaN is dropped'
    link: docs/findings.md#reduce_max-00d9
    witness:
      mode: jit
      dims: {s: [3, 2404]}
      attrs: {over: [true, true]}
      inputs: {x: {file: baseline.witnesses/316dbda1f29494d7.npz}}
  - op: reduce_min
    dtype: float64
    modes: [jit]
    kind: mismatch
    symptom: wrong NaN
    case_share: 0.056
    element_share: 0.056
    reason: 'From 4,096 elements up, a NaN is dropped'
    link: docs/findings.md#reduce_max-00d9
    witness:
      mode: jit
      dims: {s: [21981, 3]}
      attrs: {over: [true, true]}
      inputs: {x: {shape: [21981, 3], fill: 0.0, at: [0], values: [nan]}}
  - op: reduce_window_max
    dtype: float32
    modes: [const, jit, eager, vmap, layout, sharded]
    kind: crash
    symptom: crash
    case_share: 0.0038
    element_share: 0.0038
    reason: 'With windows and strides of 1, the simplifier ignores negative padding and aborts'
    link: docs/findings.md#reduce_window_sum-07fc
    witness:
      mode: const
      dims: {s: [222]}
      attrs: {widest: 1, window: [1], stride: [1], padding: null, lo: [0], hi: [-1], dilated: false, spread: [1], dilation: [1], initial: null}
      settings: {const.inputs: [x]}
      inputs: {x: {file: baseline.witnesses/c8f2b89cd0baadfa.npz}}
  - op: reduce_window_max
    dtype: float32
    modes: [grad+vmap, grad]
    kind: error
    symptom: error
    message: 'TypeError: slice limit_indices must be less than or equal to operand shape, got limit_indices .'
    case_share: 0.34
    element_share: 1
    reason: The gradient of a window whose padding is negative slices its result out of range
    link: docs/findings.md#reduce_window_max-64e6
    witness:
      mode: grad+vmap
      dims: {s: [1, 2, 129], vmap.size: 17}
      attrs: {widest: 1, window: [1, 1, 1], stride: [1, 1, 1], padding: null, lo: [2, 2, 1], hi: [0, 0, -2], dilated: false, spread: [1, 1, 1], dilation: [1, 1, 1], initial: null}
      settings: {vmap.in_axes: [1], grad.by: x, grad.direction: reverse}
      inputs: {x: {file: baseline.witnesses/8bdc9fab310b4467.npz}, tangent: {file: baseline.witnesses/9a5adcc0fc6ee485.npz}}
  - op: reduce_window_max
    dtype: float32
    modes: [grad+vmap, grad]
    kind: error
    symptom: error
    message: 'TypeError: slice start_indices must have every element be nonnegative, got .'
    case_share: 0.011
    element_share: 0.011
    reason: The gradient of a window whose padding is negative slices its result out of range
    link: docs/findings.md#reduce_window_max-64e6
    witness:
      mode: grad+vmap
      dims: {s: [0, 27], vmap.size: 17}
      attrs: {widest: 1, window: [1, 1], stride: [1, 1], padding: null, lo: [0, -2], hi: [0, 2], dilated: false, spread: [1, 1], dilation: [1, 1], initial: null}
      settings: {vmap.in_axes: [-1], grad.by: x, grad.direction: reverse}
      inputs: {x: {shape: [0, 27, 17], values: []}, tangent: {shape: [0, 27, 17], values: []}}
  - op: reduce_window_max
    dtype: int8
    modes: [jit]
    kind: crash
    symptom: crash
    case_share: 0.056
    element_share: 0.056
    reason: 'With windows and strides of 1, the simplifier ignores negative padding and aborts'
    link: docs/findings.md#reduce_window_sum-07fc
    witness:
      mode: jit
      dims: {s: [129]}
      attrs: {widest: 5, window: [1], stride: [1], padding: null, lo: [0], hi: [-2], dilated: true, spread: [1], dilation: [1], initial: 0}
      inputs: {x: {file: baseline.witnesses/597ba85e309adbff.npz}}
  - op: rel_entr
    dtype: bfloat16
    modes: [jit]
    kind: mismatch
    symptom: wrong NaN
    where:
      extremity: [1.2e27 to inf]
      p: [-inf to 0.3, 4.9e27 to inf, nan]
    case_share: 0.32
    element_share: 0.026
    reason: A NaN input gives infinity
    link: docs/findings.md#rel_entr-b99e
    witness:
      mode: jit
      dims: {s: []}
      inputs: {p: nan, q: 0.0}
  - op: rel_entr
    dtype: bfloat16
    modes: [jit]
    kind: mismatch
    symptom: inaccurate
    max_error: 28
    case_share: 0.19
    element_share: 0.0015
    reason: 'It subtracts p log q from p log p, which cancel or overflow'
    link: docs/findings.md#rel_entr-94d1
    witness:
      mode: jit
      dims: {s: []}
      inputs: {p: 5.58e+32, q: 2.6e+33}
  - op: rel_entr
    dtype: float16
    modes: [jit]
    kind: mismatch
    symptom: wrong NaN
    where:
      extremity: [1400 to inf]
    case_share: 0.32
    element_share: 0.024
    reason: A NaN input gives infinity
    link: docs/findings.md#rel_entr-b99e
    witness:
      mode: jit
      dims: {s: []}
      inputs: {p: 0.0, q: nan}
  - op: rel_entr
    dtype: float16
    modes: [jit]
    kind: mismatch
    symptom: wrong infinity
    case_share: 0.13
    element_share: 0.0016
    reason: 'It subtracts p log q from p log p, which cancel or overflow'
    link: docs/findings.md#rel_entr-94d1
    witness:
      mode: jit
      dims: {s: []}
      inputs: {p: 10000.0, q: 55.56}
  - op: rel_entr
    dtype: float64
    modes: [jit]
    kind: mismatch
    symptom: wrong NaN
    case_share: 0.19
    element_share: 0.018
    reason: A NaN input gives infinity
    link: docs/findings.md#rel_entr-b99e
    witness:
      mode: jit
      dims: {s: []}
      inputs: {p: nan, q: 0.0}
  - op: rel_entr
    dtype: float64
    modes: [jit]
    kind: mismatch
    symptom: wrong infinity
    case_share: 0.063
    element_share: 0.0026
    reason: 'It subtracts p log q from p log p, which cancel or overflow'
    link: docs/findings.md#rel_entr-94d1
    witness:
      mode: jit
      dims: {s: [1, 64]}
      inputs: {p: {shape: [1, 1], values: [1.967763725597447e+307]}, q: {file: baseline.witnesses/f19a0b41324741d7.npz}}
  - op: resize_nearest
    dtype: bfloat16
    modes: [jit]
    kind: mismatch
    symptom: inaccurate
    max_error: 42000
    case_share: 0.048
    element_share: 0.048
    reason: 'The two sizes are folded into one rounded factor, so a sample on the border of two pixels may take the earlier one'
    link: docs/findings.md#resize_nearest-1304
    witness:
      mode: jit
      dims: {s: [60]}
      attrs: {shape: [73]}
      inputs: {x: {file: baseline.witnesses/9b93c09c7aa4b1a6.npz}}
  - op: resize_nearest
    dtype: float32
    modes: [grad, grad+vmap]
    kind: mismatch
    symptom: inaccurate
    max_error: 3.2e+83
    case_share: 0.12
    element_share: 0.12
    reason: 'The two sizes are folded into one rounded factor, so a sample on the border of two pixels may take the earlier one'
    link: docs/findings.md#resize_nearest-1304
    witness:
      mode: grad
      dims: {s: [4, 50]}
      attrs: {shape: [4, 31]}
      settings: {grad.by: x, grad.direction: reverse}
      inputs: {x: {file: baseline.witnesses/6e1bd95d3237d457.npz}, tangent: {file: baseline.witnesses/5f0d58d144159ec5.npz}}
  - op: rsqrt
    dtype: complex128
    modes: [jit]
    kind: mismatch
    symptom: inaccurate
    where:
      x.real: [-inf to 4.9e-268]
    max_error: 1.7e+308
    case_share: 0.57
    element_share: 0.084
    reason: 'Near the negative axis, the real part is the rounding error of pi / 2'
    link: docs/findings.md#rsqrt-6ed2
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: -1.0+0.0j}
  - op: rsqrt
    dtype: complex64
    modes: [jit]
    kind: mismatch
    symptom: inaccurate
    where:
      x.real: [-inf to 3.8e-9]
    max_error: 1.8e+75
    case_share: 0.57
    element_share: 0.12
    reason: 'Near the negative axis, the real part is the rounding error of pi / 2'
    link: docs/findings.md#rsqrt-6ed2
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: -1.0+0.0j}
  - op: scatter_by_any_integer
    dtype: uint8
    modes: [jit]
    kind: mismatch
    symptom: wrong value
    max_error: 64
    case_share: 0.056
    element_share: 0.056
    reason: The bound that an index is clipped to wraps in the index's dtype
    link: docs/findings.md#scatter_by_any_integer-d408
    witness:
      mode: jit
      dims: {k: 1, n: 445}
      attrs: {reach: 0}
      inputs: {x: {file: baseline.witnesses/6cf36cb199cf9b66.npz}, i: [254]}
  - op: select_and_scatter
    dtype: bfloat16
    modes: [jit]
    kind: mismatch
    symptom: inaccurate
    max_error: 7.5e+78
    case_share: 0.053
    element_share: 0.053
    reason: 'With padding, `ge` selects the last of equal maxima, although XLA promises that its first operand is the earlier element'
    link: docs/findings.md#select_and_scatter-34bb
    witness:
      mode: jit
      dims: {s: [121, 9]}
      attrs: {window: [3, 2], stride: [1, 1], padding: SAME, pooled: [121, 9]}
      inputs: {x: {file: baseline.witnesses/cef67e78258b0a97.npz}, source: {file: baseline.witnesses/f338a54fa6c8489d.npz}}
  - op: select_and_scatter
    dtype: float16
    modes: [jit]
    kind: mismatch
    symptom: inaccurate
    max_error: 110000000000000.0
    case_share: 0.044
    element_share: 0.044
    reason: 'With padding, `ge` selects the last of equal maxima, although XLA promises that its first operand is the earlier element'
    link: docs/findings.md#select_and_scatter-34bb
    witness:
      mode: jit
      dims: {s: [54, 23]}
      attrs: {window: [2, 2], stride: [3, 1], padding: SAME, pooled: [18, 23]}
      inputs: {x: {file: baseline.witnesses/382dfd507c2f9055.npz}, source: {file: baseline.witnesses/7328a11c45653559.npz}}
  - op: select_and_scatter
    dtype: float32
    modes: [eager, layout, jit, const, donate, sharded]
    kind: mismatch
    symptom: wrong NaN
    where:
      source.has_nan: [true]
      extremity: [3.5e44 to inf]
    case_share: 0.063
    element_share: 0.004
    reason: 'With padding, `ge` selects the last of equal maxima, although XLA promises that its first operand is the earlier element'
    link: docs/findings.md#select_and_scatter-34bb
    witness:
      mode: sharded
      dims: {s: [4, 1, 8]}
      attrs: {window: [3, 2, 4], stride: [1, 1, 1], padding: SAME, pooled: [4, 1, 8]}
      settings: {sharded.parts: 2, sharded.axes: [1, 0, 0]}
      inputs: {x: {shape: [4, 1, 8], values: [-0.57679534, 1.4337828, -1.0333687, -0.5143785, -0.96167934, 2.0022626, 0.1690181, 0.4217689, -0.2302317, 0.5042607, 0.2791063, 0.8398058, -0.47753385, 1.2080219, -0.05710283, -1.0859016, -0.33312768, 0.35421678, -1.3525338, -0.6874579, -0.013053128, -0.15383968, -0.55515635, -0.552769, -0.32454318, 0.13070707, -0.5334067, -1.4836231, 0.17810386, -0.4749155, 1.8480902, -3.4028235e+38]}, source: {shape: [4, 1, 8], values: [2.5332894, 3.032437, 3.610128, 5.264343, 1.1464809, -4.046422, -2.103434, 2.2138891, -1.3073008, 7.6182528, 1.6999775, -1.8936306, nan, -1.8297395, 3.3080409, -5.592044, -1.4834498, -3.5491083, -3.2534902, -3.199122, -2.0053985, -1.2792227, 3.7398741, -2.7996576, -3.912974, -0.14469117, 2.5959733, -0.14863059, -0.66108274, -3.2050831, -0.031207131, -5.835299]}}
  - op: select_and_scatter
    dtype: float32
    modes: [eager, layout, jit, const, donate, sharded]
    kind: mismatch
    symptom: wrong infinity
    where:
      source.has_inf: [true]
      extremity: [1.4e45 to inf]
      source.smallest: [4.94066e-324 to 7.5e-9]
    case_share: 0.063
    element_share: 0.0021
    reason: 'With padding, `ge` selects the last of equal maxima, although XLA promises that its first operand is the earlier element'
    link: docs/findings.md#select_and_scatter-34bb
    witness:
      mode: sharded
      dims: {s: [4, 1, 8]}
      attrs: {window: [3, 2, 4], stride: [1, 1, 1], padding: SAME, pooled: [4, 1, 8]}
      settings: {sharded.parts: 2, sharded.axes: [1, 0, 0]}
      inputs: {x: {shape: [4, 1, 8], values: [0.0, 1.1754944e-38, 1.1920929e-07, -3.4028235e+38, -1.0, -0.0, 0.0, 0.0, -3.4028235e+38, -1.0e-45, 0.5, -3.4028235e+38, 1.1920929e-07, 1.1920929e-07, -0.0, 0.0, -3.4028235e+38, 0.0, 2.0, 0.0, 0.5, 0.0, -3.4028235e+38, 1.1920929e-07, -1.0e-45, -3.4028235e+38, 0.0, -1.1754944e-38, -0.5, 1.0, -1.1920929e-07, 1.1754944e-38]}, source: {shape: [4, 1, 8], values: [inf, -16861894.0, -87.37643, -88.7352, -15.91772, 126.0, -1.8446475e+19, -6.26972, 127.99997, -32767.988, -255.99997, -4.7123904, 1.8446748e+19, -22.164614, -1.844674e+19, 125.99999, -16.195501, -inf, 2147484000.0, -91.0742, -22.999996, -2146426800.0, -8388611.0, 32767.988, 1.091362e-19, 4294968300.0, -1.1754944e-38, -4.712388, -16777218.0, 1.844674e+19, 1.784697e+19, -15.942386]}}
  - op: select_and_scatter
    dtype: float32
    modes: [eager, layout, jit, const, donate, sharded]
    kind: mismatch
    symptom: inaccurate
    max_error: 2.0e+87
    case_share: 1
    element_share: 0.17
    reason: 'With padding, `ge` selects the last of equal maxima, although XLA promises that its first operand is the earlier element'
    link: docs/findings.md#select_and_scatter-34bb
    witness:
      mode: sharded
      dims: {s: [4, 1, 8]}
      attrs: {window: [3, 2, 4], stride: [1, 1, 1], padding: SAME, pooled: [4, 1, 8]}
      settings: {sharded.parts: 2, sharded.axes: [1, 0, 0]}
      inputs: {x: {shape: [4, 1, 8], values: [-0.57679534, 1.4337828, -1.0333687, -0.5143785, -0.96167934, 2.0022626, 0.1690181, 0.4217689, -0.2302317, 0.5042607, 0.2791063, 0.8398058, -0.47753385, 1.2080219, -0.05710283, -1.0859016, -0.33312768, 0.35421678, -1.3525338, -0.6874579, -0.013053128, -0.15383968, -0.55515635, -0.552769, -0.32454318, 0.13070707, -0.5334067, -1.4836231, 0.17810386, -0.4749155, 1.8480902, -3.4028235e+38]}, source: {shape: [4, 1, 8], values: [2.5332894, 3.032437, 3.610128, 5.264343, 1.1464809, -4.046422, -2.103434, 2.2138891, -1.3073008, 7.6182528, 1.6999775, -1.8936306, nan, -1.8297395, 3.3080409, -5.592044, -1.4834498, -3.5491083, -3.2534902, -3.199122, -2.0053985, -1.2792227, 3.7398741, -2.7996576, -3.912974, -0.14469117, 2.5959733, -0.14863059, -0.66108274, -3.2050831, -0.031207131, -5.835299]}}
  - op: sigmoid
    dtype: float32
    modes: [hessian]
    kind: mismatch
    symptom: inaccurate
    where:
      x: [5.1 to 110]
    max_error: 9600
    case_share: 0.44
    element_share: 0.041
    reason: 'It is taken as y (1 - y), which cancels'
    link: docs/findings.md#sigmoid-536a
    witness:
      mode: hessian
      dims: {shape: []}
      settings: {grad.by: x, grad.direction: reverse, hessian.by: x, hessian.direction: reverse}
      inputs: {x: 15.275935, tangent: 1.0, second_tangent: 1.0}
  - op: sigmoid_grad
    dtype: float32
    modes: [const]
    kind: mismatch
    symptom: wrong NaN
    where:
      dy: [-1.3e-35 to 3.1e-36, nan]
      extremity: [8.3e34 to inf]
      y: [-inf to -4.5e15, 1.1e15 to inf, nan]
    case_share: 0.024
    element_share: 0.0087
    reason: 'Two constant factors are multiplied first, and their product overflows or is flushed'
    link: docs/findings.md#reciprocal_grad-4e0f
    witness:
      mode: const
      dims: {shape: []}
      settings: {const.inputs: [y]}
      inputs: {y: 1.2265059e+28, dy: 0.0}
  - op: sigmoid_grad
    dtype: float32
    modes: [const]
    kind: mismatch
    symptom: wrong infinity
    where:
      y: [-inf to -1.8e16, 7.2e16 to inf, nan]
      extremity: [7.2e16 to inf]
    case_share: 0.024
    element_share: 0.016
    reason: 'Two constant factors are multiplied first, and their product overflows or is flushed'
    link: docs/findings.md#reciprocal_grad-4e0f
    witness:
      mode: const
      dims: {shape: []}
      settings: {const.inputs: [y]}
      inputs: {y: 3.0288205e+21, dy: -1.1527332e-15}
  - op: sign
    dtype: complex128
    modes: [jit]
    kind: mismatch
    symptom: inaccurate
    max_error: 190000000000000.0
    case_share: 0.19
    element_share: 0.0086
    reason: The modulus overflows
    link: docs/findings.md#sign-15d1
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: 2e+307-1.79e+308j}
  - op: sign
    dtype: complex64
    modes: [jit]
    kind: mismatch
    symptom: inaccurate
    where:
      x.real: [-inf to -2.7e11, 2.9e8 to inf]
    max_error: 350000
    case_share: 0.19
    element_share: 0.0054
    reason: The modulus overflows
    link: docs/findings.md#sign-15d1
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: 1e+37-3.402e+38j}
  - op: sign
    dtype: float32
    modes: [const]
    kind: mismatch
    symptom: sign of zero
    where:
      x: [0]
    case_share: 0.016
    element_share: 0.016
    reason: 'When it is folded, the sign of -0 is +0'
    link: docs/findings.md#sign-1e4a
    witness:
      mode: const
      dims: {shape: []}
      settings: {const.inputs: [x]}
      inputs: {x: -0.0}
  - op: silu
    dtype: float32
    modes: [hessian]
    kind: mismatch
    symptom: inaccurate
    where:
      x: [5.1 to 59]
    max_error: 20000
    case_share: 0.38
    element_share: 0.018
    reason: 'It is taken as y (1 - y), which cancels'
    link: docs/findings.md#sigmoid-536a
    witness:
      mode: hessian
      dims: {shape: []}
      settings: {grad.by: x, grad.direction: reverse, hessian.by: x, hessian.direction: forward}
      inputs: {x: 37.22685, tangent: -0.34153587, second_tangent: 1.0}
  - op: sin
    dtype: complex128
    modes: [jit]
    kind: mismatch
    symptom: wrong infinity
    where:
      x.imag: [-8e7 to -29, 160 to 5e8, nan]
    case_share: 0.19
    element_share: 0.0046
    reason: They overflow before the result does
    link: docs/findings.md#sin-8230
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: 0.0+710.0j}
  - op: sin
    dtype: complex64
    modes: [jit]
    kind: mismatch
    symptom: wrong infinity
    where:
      x.imag: [-790 to -41, 45 to 310, nan]
    case_share: 0.44
    element_share: 0.021
    reason: They overflow before the result does
    link: docs/findings.md#sin-8230
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: 1.0+90.0j}
  - op: sinc
    dtype: complex128
    modes: [jit]
    kind: mismatch
    symptom: wrong NaN
    case_share: 0.19
    element_share: 0.00057
    reason: They overflow before the result does
    link: docs/findings.md#sin-8230
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: -6.164771990184004-226.08991372578384j}
  - op: sinc
    dtype: complex64
    modes: [jit]
    kind: mismatch
    symptom: wrong NaN
    case_share: 0.063
    element_share: 0.00017
    reason: They overflow before the result does
    link: docs/findings.md#sin-8230
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: 0.0+28.35334j}
  - op: sinh
    dtype: complex128
    modes: [jit]
    kind: mismatch
    symptom: inaccurate
    max_error: 370000000000000.0
    case_share: 0.38
    element_share: 0.12
    reason: A small real part is lost
    link: docs/findings.md#sinh-23aa
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: 1.0+1e-307j}
  - op: sinh
    dtype: complex64
    modes: [jit]
    kind: mismatch
    symptom: inaccurate
    where:
      expected.imag: [-1.6 to 1.7]
    max_error: 230000
    case_share: 0.57
    element_share: 0.12
    reason: A small real part is lost
    link: docs/findings.md#sinh-23aa
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: 1e-05+0.0j}
  - op: sinh
    dtype: float64
    modes: [jit]
    kind: mismatch
    symptom: inaccurate
    where:
      x: [-1100 to -13, 17 to 940]
    max_error: 130
    case_share: 0.32
    element_share: 0.063
    reason: 'The error grows with x, to hundreds of ULP in float64'
    link: docs/findings.md#cosh-a0a6
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: 700.0}
  - op: slogdet
    dtype: float32
    modes: [grad+vmap, grad]
    kind: mismatch
    symptom: wrong shape
    where:
      batch.size: [0]
    case_share: 0.013
    element_share: 0.013
    reason: 'Under `vmap`, the derivative for an empty batch of matrices with no rows has an axis too many'
    link: docs/findings.md#slogdet-08e4
    witness:
      mode: grad+vmap
      dims: {batch: [0], n: 0, vmap.size: 1}
      attrs: {method: lu}
      settings: {vmap.in_axes: [0], grad.by: a, grad.direction: forward}
      inputs: {a: {shape: [0, 0, 0, 1], values: []}, tangent: {shape: [0, 0, 0, 1], values: []}}
  - op: softplus
    dtype: complex128
    modes: [jit]
    kind: mismatch
    symptom: wrong NaN
    where:
      x.imag: [-inf to -2.4e291, 6.2e290 to inf, nan]
      extremity: [1e298 to inf]
    case_share: 0.32
    element_share: 0.072
    reason: 'A small imaginary part is lost when the phase is wrapped, and a huge one gives NaN'
    link: docs/findings.md#softplus-4190
    witness:
      mode: jit
      dims: {shape: [14, 4, 7]}
      inputs: {x: {file: baseline.witnesses/8c7a818ea32b4ca2.npz}}
  - op: softplus
    dtype: complex128
    modes: [jit]
    kind: mismatch
    symptom: inaccurate
    max_error: 110000000000000.0
    case_share: 0.63
    element_share: 0.27
    reason: 'A small imaginary part is lost when the phase is wrapped, and a huge one gives NaN'
    link: docs/findings.md#softplus-4190
    witness:
      mode: jit
      dims: {shape: [14, 4, 7]}
      inputs: {x: {file: baseline.witnesses/8c7a818ea32b4ca2.npz}}
  - op: softplus
    dtype: complex64
    modes: [jit]
    kind: mismatch
    symptom: wrong NaN
    where:
      x.imag: [-inf to -1.9e28, 3.2e32 to inf, nan]
      extremity: [7.9e28 to inf]
      x.real: [-0.43 to inf, nan]
    case_share: 0.13
    element_share: 0.0026
    reason: 'A small imaginary part is lost when the phase is wrapped, and a huge one gives NaN'
    link: docs/findings.md#softplus-4190
    witness:
      mode: jit
      dims: {shape: [3, 7, 12]}
      inputs: {x: {file: baseline.witnesses/5dbe510904407309.npz}}
  - op: softplus
    dtype: complex64
    modes: [jit]
    kind: mismatch
    symptom: inaccurate
    max_error: 190000
    case_share: 0.5
    element_share: 0.18
    reason: 'A small imaginary part is lost when the phase is wrapped, and a huge one gives NaN'
    link: docs/findings.md#softplus-4190
    witness:
      mode: jit
      dims: {shape: [3, 7, 12]}
      inputs: {x: {file: baseline.witnesses/5dbe510904407309.npz}}
  - op: spacing
    dtype: bfloat16
    modes: [jit]
    kind: mismatch
    symptom: inaccurate
    where:
      x: [-7.8e-34 to -4.94066e-324, 4.94066e-324 to 7.8e-34]
    max_error: 1100
    case_share: 0.13
    element_share: 0.002
    reason: Every subnormal gap is given as the least one
    link: docs/findings.md#spacing-ed6f
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: 1.0e-36}
  - op: spacing
    dtype: float16
    modes: [jit]
    kind: mismatch
    symptom: wrong NaN
    where:
      x: [-inf to -65000]
    case_share: 0.19
    element_share: 0.0046
    reason: In float16 the result at -inf is infinite
    link: docs/findings.md#spacing-131c
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: -inf}
  - op: spacing
    dtype: float64
    modes: [jit]
    kind: mismatch
    symptom: inaccurate
    where:
      x: [0]
    max_error: 8.0
    case_share: 0.25
    element_share: 0.0093
    reason: Every subnormal gap is given as the least one
    link: docs/findings.md#spacing-ed6f
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: -0.0}
  - op: spacing
    dtype: float64
    modes: [jit]
    kind: mismatch
    symptom: inaccurate
    where:
      x: [-2.6e-290 to -2.1e-314, 8.4e-314 to 4.2e-289]
    max_error: 3.7e+16
    case_share: 0.25
    element_share: 0.0093
    reason: Every subnormal gap is given as the least one
    link: docs/findings.md#spacing-ed6f
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: 1.0e-292}
  - op: spence
    dtype: float64
    modes: [jit]
    kind: mismatch
    symptom: wrong NaN
    where:
      x: [2.7e303 to inf]
    case_share: 0.19
    element_share: 0.016
    reason: The reciprocal of a huge x is flushed
    link: docs/findings.md#spence-1e6f
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: 1.7976931348623157e+308}
  - op: sph_harm_y
    dtype: float32
    modes: [grad, grad+vmap]
    kind: mismatch
    symptom: wrong NaN
    case_share: 0.025
    element_share: 0.025
    reason: 'The sine of the polar angle is a square root, so at a pole it is NaN'
    link: docs/findings.md#sph_harm_y-0e95
    witness:
      mode: grad
      dims: {k: 1}
      attrs: {n: 8, m: 0}
      settings: {grad.by: polar, grad.direction: reverse}
      inputs: {polar: [3.1415899], azimuth: [6.2831798], tangent: [1.0]}
  - op: sph_harm_y
    dtype: float32
    modes: [grad, grad+vmap]
    kind: mismatch
    symptom: inaccurate
    max_error: 170000
    case_share: 0.63
    element_share: 0.28
    reason: 'The sine of the polar angle comes from its cosine, and is lost near the poles'
    link: docs/findings.md#sph_harm_y-45aa
    witness:
      mode: grad
      dims: {k: 41}
      attrs: {n: 7, m: -1}
      settings: {grad.by: polar, grad.direction: forward}
      inputs: {polar: [0.062621236, 0.1050275, 0.03684774, 0.08139101, 0.026515147, 0.085257106, 0.089413874, 0.04436166, 0.14853923, 0.022240235, 0.16896011, 0.021810573, 0.012757075, 0.14929605, 0.004279144, 0.0445494, 0.10672253, 0.005123463, 0.07545032, 0.13037635, 0.09873631, 0.06613217, 0.05441361, 0.1649351, 0.011251922, 0.06295593, 1.0, 0.19840097, 0.03130513, 0.07523225, 0.004610942, 0.13876094, 0.02082205, 0.031391602, 0.009319128, 0.01331264, 0.109653115, 0.06338776, 0.023465358, 0.017010743, 0.04814668], azimuth: [0.5864487, 0.7008142, 0.41694215, 0.31524888, 0.3364698, 0.96490717, 0.9620692, 0.9785144, 0.5559114, 0.76946753, 0.8511138, 0.43717998, 0.3569603, 0.35477054, 0.7809549, 0.7510907, 0.33789653, 0.43417096, 0.42794845, 0.88173145, 0.8313312, 0.7392985, 0.45034274, 0.45987144, 0.8430306, 0.55433637, 0.87241066, 0.9521664, 0.58997357, 0.30911148, 0.49776655, 0.5833177, 0.6833659, 0.5612271, 0.8626455, 0.8283798, 0.31322205, 0.9627545, 0.73979753, 0.47285753, 0.38784242], tangent: [0.8140055, 0.49478704, -0.92892677, -0.35821638, 0.54983413, 1.0, 1.0, -0.6103907, 0.7700947, 0.6597769, 1.0, 0.7696707, -0.63156945, 1.0, 1.0, 1.0, 1.0, 0.4043583, -0.7555238, -0.57916933, 1.0, 1.0, 0.38402417, 1.0, 1.0, 1.0, -0.6615156, 0.2570472, 0.61948794, -0.43648508, 0.439243, -0.7115596, 1.0, 0.9183578, -0.99697673, 0.5335253, 0.34241775, -0.9579684, 1.0, 0.36706856, 0.36961108]}
  - op: sqrt
    dtype: complex128
    modes: [jit]
    kind: mismatch
    symptom: inaccurate
    max_error: 300000000000000.0
    case_share: 0.13
    element_share: 0.0061
    reason: The sign of zero doesn't choose the side of a branch cut
    link: docs/findings.md#sqrt-5076
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: -1.0-0.0j}
  - op: sqrt
    dtype: complex64
    modes: [jit]
    kind: mismatch
    symptom: inaccurate
    max_error: 8700000.0
    case_share: 0.063
    element_share: 0.0027
    reason: The sign of zero doesn't choose the side of a branch cut
    link: docs/findings.md#sqrt-5076
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: -1.0-0.0j}
  - op: switch_by_any_integer
    dtype: int64
    modes: [jit]
    kind: mismatch
    symptom: wrong value
    max_error: 7.4e+19
    case_share: 0.38
    element_share: 0.38
    reason: The index is cut to int32 before it is clamped
    link: docs/findings.md#switch_by_any_integer-944d
    witness:
      mode: jit
      dims: {s: []}
      inputs: {x: 0, i: 1000000000000000}
  - op: switch_by_any_integer
    dtype: uint32
    modes: [jit]
    kind: mismatch
    symptom: wrong value
    where:
      i.largest: [19000 to inf]
    max_error: 7.4e+19
    case_share: 0.13
    element_share: 0.13
    reason: The index is cut to int32 before it is clamped
    link: docs/findings.md#switch_by_any_integer-944d
    witness:
      mode: jit
      dims: {s: []}
      inputs: {x: 0, i: 4000000000}
  - op: switch_by_any_integer
    dtype: uint64
    modes: [jit]
    kind: mismatch
    symptom: wrong value
    where:
      i.largest: [8.7 to inf]
    max_error: 4.0
    case_share: 0.25
    element_share: 0.25
    reason: The index is cut to int32 before it is clamped
    link: docs/findings.md#switch_by_any_integer-944d
    witness:
      mode: jit
      dims: {s: []}
      inputs: {x: 0, i: 1000000000000000}
  - op: t_logpdf
    dtype: float32
    modes: [jit, eager, const, vmap, layout, donate, sharded]
    kind: mismatch
    symptom: inaccurate
    where:
      df: [22 to inf]
    max_error: 30
    case_share: 0.38
    element_share: 0.032
    reason: 'It subtracts log-gammas, which cancel for many degrees of freedom'
    link: docs/findings.md#t_logpdf-a554
    witness:
      mode: sharded
      dims: {s: [1, 3]}
      settings: {sharded.parts: 2, sharded.axes: [-2, -2, 1, 1, -2], sharded.further_axes: 2, sharded.further_turns: [null, 0, 1, null, 0, 1, 1, 0, 0, 0], sharded.reversed: false}
      inputs: {x: {shape: [1, 3], values: [1.1754944e-38, nan, -0.5]}, loc: {shape: [1, 3], values: [1.1754944e-38, 0.0, -0.5]}, scale: {shape: [1, 3], values: [0.001, 1.0, 1.0]}, df: {shape: [1, 3], values: [2.0, 1.0, 1000.0]}}
  - op: tanh
    dtype: complex128
    modes: [jit]
    kind: mismatch
    symptom: inaccurate
    max_error: 18000000.0
    case_share: 0.063
    element_share: 0.0011
    reason: It loses digits next to its poles
    link: docs/findings.md#tanh-d88f
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: -0.0001802502543732171-4.712388980384692j}
  - op: top_k
    dtype: bfloat16
    modes: [jit]
    kind: mismatch
    symptom: wrong value
    max_error: 390
    case_share: 0.056
    element_share: 0.056
    reason: 'The two zeros are not taken as equal, so the later one can come first'
    link: docs/findings.md#top_k-9b37
    witness:
      mode: jit
      dims: {batch: [1], n: 9}
      attrs: {most: 20000, k: 4}
      inputs: {x: {shape: [1, 9], values: [-0.0, -2.0, 0.5, -0.0, -1.18e-38, 3.39e+38, 0.0, -inf, -9.0e-41]}}
  - op: top_k
    dtype: float16
    modes: [jit]
    kind: mismatch
    symptom: wrong value
    max_error: 320
    case_share: 0.053
    element_share: 0.053
    reason: 'The two zeros are not taken as equal, so the later one can come first'
    link: docs/findings.md#top_k-9b37
    witness:
      mode: jit
      dims: {batch: [1], n: 2}
      attrs: {most: 8, k: 2}
      inputs: {x: {shape: [1, 2], values: [-0.0, 0.0]}}
  - op: top_k
    dtype: float32
    modes: [jit, eager, const, vmap, layout, sharded]
    kind: mismatch
    symptom: wrong value
    where:
      x.smallest: [0 to 3e-39]
    max_error: 17000
    case_share: 0.032
    element_share: 0.0072
    reason: 'The two zeros are not taken as equal, so the later one can come first'
    link: docs/findings.md#top_k-9b37
    witness:
      mode: vmap
      dims: {batch: [], n: 2, vmap.size: 1}
      attrs: {most: 8, k: 1}
      settings: {vmap.in_axes: [-1]}
      inputs: {x: {shape: [2, 1], values: [-0.0, 0.0]}}
  - op: top_k
    dtype: float8_e4m3fn
    modes: [jit]
    kind: mismatch
    symptom: wrong value
    max_error: 1400
    case_share: 0.063
    element_share: 0.0035
    reason: 'The two zeros are not taken as equal, so the later one can come first'
    link: docs/findings.md#top_k-9b37
    witness:
      mode: jit
      dims: {batch: [10], n: 3}
      attrs: {most: 20000, k: 3}
      inputs: {x: {shape: [10, 3], values: [nan, 0.002, -0.016, 0.125, nan, -0.0, 0.125, nan, nan, nan, -0.0, -0.002, -0.5, 0.5, 2.0, -0.0, -0.5, 0.0, -0.125, 0.0, 0.0, -0.5, 0.125, nan, 0.002, 450.0, -450.0, -0.002, 450.0, 0.0]}}
  - op: top_k
    dtype: float8_e5m2
    modes: [jit]
    kind: mismatch
    symptom: wrong value
    max_error: 200
    case_share: 0.056
    element_share: 0.056
    reason: 'The two zeros are not taken as equal, so the later one can come first'
    link: docs/findings.md#top_k-9b37
    witness:
      mode: jit
      dims: {batch: [1, 4], n: 4}
      attrs: {most: 20000, k: 2}
      inputs: {x: {shape: [1, 4, 4], values: [2.0e-05, -2.0, -2.0, 0.25, 2.0e-05, 60000.0, 0.25, -0.25, 0.0, 2.0, 60000.0, -0.0, -0.0, -inf, inf, 0.0]}}
  - op: total_order
    dtype: float32
    modes: [const]
    kind: mismatch
    symptom: wrong value
    where:
      y: [-2.9e-42 to 2.9e-42, nan]
    max_error: 4.0
    case_share: 0.017
    element_share: 0.0014
    reason: 'When it is folded, the total order takes the two zeros for equal'
    link: docs/findings.md#total_order-dff0
    witness:
      mode: const
      dims: {shape: []}
      settings: {const.inputs: [x, y]}
      example: 0
      inputs: {x: -0.0, y: 0.0}
  - op: truncnorm_logcdf
    dtype: float32
    modes: [jit, eager]
    kind: mismatch
    symptom: wrong NaN
    where:
      x: [nan]
    case_share: 0.063
    element_share: 0.014
    reason: A NaN input gives a number
    link: docs/findings.md#uniform_pdf-460c
    witness:
      mode: jit
      dims: {s: [32]}
      inputs: {x: [-0.0059703467, 1.3168479, -0.58586305, 0.053843714, -0.31645837, 1.02178, 1.3792249, -0.8011282, 0.9267125, 0.40809503, -1.0007532, 1.9392568, -0.49746206, 1.5428439, 0.99282676, -0.7458855, 0.048318814, -0.005810118, 0.6510161, -0.7569795, 0.8293065, 0.8097629, 1.2307376, -1.0328268, 1.3109987, -0.7865116, 0.45929763, 0.06297471, 1.3132718, -0.9579357, 0.5800447, nan], loc: [2.0], scale: [0.022767141, 0.0063259313, 0.05859684, 0.14467227, 0.021912532, 0.041333415, 0.10993665, 0.0089432085, 0.14182483, 0.12581487, 0.04948818, 0.24946442, 0.008135433, 0.12062551, 0.06128158, 0.1458705, 0.054802064, 0.025479216, 0.021673782, 0.1787554, 0.13250433, 0.049538836, 0.160493, 0.004240236, 0.5, 0.003759695, 0.039180942, 0.028292608, 0.07080382, 0.053036254, 0.077462435, 0.0010446118], a: [0.12561488, 0.06617496, 0.052681904, -0.1767462, 0.05185874, -0.012632008, -0.0141524365, 0.059355926, 0.16891378, -0.038715042, -0.06746607, -0.05281892, 0.022244014, -0.039697066, -0.0059247906, -0.13394083, 0.14200975, -0.04290294, -0.08747912, -0.030995294, 0.0705918, 0.0312566, -0.032378454, -0.12677732, -20.0, -0.06333771, 0.15063047, 0.022828164, 0.0027975633, -0.076013856, -0.040682256, -0.13214579], b: [1.3786826, 0.3239629, 1.4514865, 0.43375188, 1.5591087, 0.10005634, 0.68907917, 1.0094358, 0.60799146, 0.25637895, 0.5721192, 0.640046, 1.7755581, 0.39778793, 0.5124218, 0.2660631, 0.33165947, 0.6798681, 0.20348662, 1.1435614, 1.5968306, 0.5509695, 0.14780723, 0.005382523, 20.0, 0.076637566, 1.3827968, 0.21515366, 1.0031042, 0.16674, 0.27114838, 0.06952803]}
  - op: truncnorm_logcdf
    dtype: float32
    modes: [grad]
    kind: mismatch
    symptom: wrong NaN
    case_share: 0.046
    element_share: 0.046
    reason: 'Outside the support its gradient is NaN, from a branch that is not taken'
    link: docs/findings.md#pareto_cdf-a3d3
    witness:
      mode: grad
      dims: {s: [33, 33]}
      settings: {grad.by: x, grad.direction: reverse}
      inputs: {x: {file: baseline.witnesses/09d1aa6a3d340174.npz}, loc: {file: baseline.witnesses/eca2dabccccfcefa.npz}, scale: {file: baseline.witnesses/4d1bce61abf47e34.npz}, a: {file: baseline.witnesses/b24e45aed14ba6e3.npz}, b: {file: baseline.witnesses/c134c40593e7565e.npz}, tangent: {file: baseline.witnesses/041168ab28e60458.npz}}
  - op: truncnorm_logsf
    dtype: float32
    modes: [jit, eager]
    kind: mismatch
    symptom: wrong NaN
    where:
      x: [nan]
    case_share: 0.063
    element_share: 0.063
    reason: A NaN input gives a number
    link: docs/findings.md#uniform_pdf-460c
    witness:
      mode: jit
      dims: {s: []}
      inputs: {x: nan, loc: 1.1920929e-07, scale: 1000.0, a: 1.0e-45, b: 0.1585208}
  - op: truncnorm_pdf
    dtype: float32
    modes: [grad]
    kind: mismatch
    symptom: wrong NaN
    where:
      a: [-inf to -2.3, 3.6 to inf, nan]
      b: [-inf to -3.6, 3 to inf, nan]
    case_share: 0.5
    element_share: 0.23
    reason: 'Outside the support its gradient is NaN, from a branch that is not taken'
    link: docs/findings.md#pareto_cdf-a3d3
    witness:
      mode: grad
      dims: {s: [30]}
      settings: {grad.by: b, grad.direction: reverse}
      inputs: {x: [0.59748405, 0.89970505, -0.07827809, 2.0590754, -0.7823848, -0.38602835, -1.3243049, 0.42485914, 0.60528564, -1.028927, -1.060508, -0.04939768, -0.23565741, 0.732998, 0.011147974, -1.2189937, 1.384984, -1.0380505, -0.015844494, 0.41687948, -0.17827004, -1.4677143, -1.7970266, -0.7226305, 0.63794595, -0.449627, 1.1736723, 1.2150757, 1.8213307, -1.0], loc: [0.12039991, 1.1572386, 0.07254029, 1.8832457, 0.21437006, -1.2866842, 1.122151, -1.474798, -0.9241007, -0.7118673, -0.8350243, -0.5176624, 0.014366812, -1.058563, -1.6208225, -0.5908285, 1000.0, 1.4599476, 1.5740536, -0.07834147, 0.46846738, 1.8421587, 0.049092855, 0.85481995, 0.9249448, 0.69301337, -1.1516197, 0.6290941, -0.7616639, -0.29465565], scale: [1000.0, 1.3727914, 7.1435533, 0.80963486, 1.0713063, 2.1706562, 1.3677877, 0.7367039, 1.1414837, 1.6725082, 2.8879027, 0.99048305, 2.6119666, 0.5061967, 1.5389267, 1.4524344, 2.1117802, 2.179333, 0.7565979, 6.8388224, 1.9083811, 2.7474842, 0.19401495, 2.2771497, 2.2206862, 2.9217813, 0.5177069, 4.641833, 0.23368882, 0.047280487], a: [1.364523, 2.0212774, -0.85213476, -3.2029061, -0.49936923, -0.7434256, 1.7058185, -2.46606, 1.2373354, 4.5887218, 5.869518, -1.1920929e-07, -2.876032, 3.5087826, 2.4393685, -0.91391563, -4.6775503, -0.25551918, 4.155679, -4.0165057, -0.8266664, -5.537996, -1.6690254, 2.4780815, 2.8677788, 1.4080888, 1.5863236, 1.5360248, -1.5939035, -0.4328037], b: [2.3652635, 3.0175772, 0.14473015, -2.2017574, 0.4985927, 0.2595271, 2.702664, -1.4670712, 2.238885, 5.588675, 6.8697076, 0.9985613, -1.8750466, 4.5076423, 3.4379609, 0.084795654, -3.6802404, 0.7406019, 5.158607, -3.0158632, 0.17269313, -4.53732, -0.67049927, 3.4786406, 3.8675692, 2.409731, 2.5890346, 2.534314, -0.5940084, 0.56930524], tangent: [1.0, -0.9536197, 0.5278398, 0.7652253, -0.57329047, 0.7491306, 1.0, -0.98349106, -0.6290871, -0.2830673, -0.61495596, 1.0, -0.3432511, 1.0, -0.59334964, -0.8989515, -0.43709263, 1.0, -0.5074348, 0.25575387, 0.5766992, -0.93989193, 1.0, 1.0, 0.9431683, 1.0, 0.59439594, -0.76321316, -0.53505874, -0.6036254]}
  - op: truncnorm_sf
    dtype: float32
    modes: [jit, eager]
    kind: mismatch
    symptom: wrong NaN
    where:
      x: [nan]
    case_share: 0.13
    element_share: 0.0045
    reason: A NaN input gives a number
    link: docs/findings.md#uniform_pdf-460c
    witness:
      mode: jit
      dims: {s: []}
      inputs: {x: nan, loc: -1000.0, scale: 1.0, a: 0.0, b: 0.880856}
  - op: uniform_cdf
    dtype: float32
    modes: [jit, eager, const, vmap, layout, donate, sharded]
    kind: mismatch
    symptom: wrong NaN
    where:
      x: [nan]
      extremity: [8.9e43 to inf]
    case_share: 0.13
    element_share: 0.032
    reason: A NaN input gives a number
    link: docs/findings.md#uniform_pdf-460c
    witness:
      mode: jit
      dims: {s: []}
      inputs: {x: nan, loc: 0.0, scale: 1.0}
  - op: uniform_logpdf
    dtype: float32
    modes: [jit, eager, const, vmap, layout, donate, sharded]
    kind: mismatch
    symptom: wrong NaN
    where:
      x: [nan]
      extremity: [8.9e43 to inf]
    case_share: 0.13
    element_share: 0.13
    reason: A NaN input gives a number
    link: docs/findings.md#uniform_pdf-460c
    witness:
      mode: jit
      dims: {s: []}
      inputs: {x: nan, loc: 0.0, scale: 1.0}
  - op: uniform_pdf
    dtype: float32
    modes: [jit, eager, const, vmap, layout, donate, sharded]
    kind: mismatch
    symptom: wrong NaN
    where:
      x: [nan]
      extremity: [2.2e43 to inf]
    case_share: 0.13
    element_share: 0.016
    reason: A NaN input gives a number
    link: docs/findings.md#uniform_pdf-460c
    witness:
      mode: sharded
      dims: {s: [2, 0]}
      settings: {sharded.parts: 3, sharded.axes: [-1, 1, 1, 1]}
      inputs: {x: {shape: [2, 1], values: [nan, 0.0]}, loc: {shape: [2, 1], values: [0.0, 0.0]}, scale: {shape: [2, 1], values: [1.0, 1.0]}}
  - op: vander
    dtype: float32
    modes: [grad, grad+vmap]
    kind: mismatch
    symptom: wrong NaN
    case_share: 0.29
    element_share: 0.059
    reason: Its derivative is NaN at 0
    link: docs/findings.md#vander-0435
    witness:
      mode: grad
      dims: {m: 1}
      attrs: {count: 1, increasing: false}
      settings: {grad.by: p, grad.direction: reverse}
      inputs: {p: [0.0], tangent: [1.0]}
  - op: vector_norm
    dtype: complex128
    modes: [jit]
    kind: mismatch
    symptom: wrong NaN
    case_share: 0.056
    element_share: 0.056
    reason: An infinite part doesn't outweigh a NaN
    link: docs/findings.md#abs-ce84
    witness:
      mode: jit
      dims: {s: [1]}
      attrs: {axis: 0, order: 2}
      inputs: {x: [nan-infj]}
  - op: vector_norm
    dtype: complex64
    modes: [jit]
    kind: mismatch
    symptom: wrong NaN
    where:
      x.has_nan: [true]
    case_share: 0.05
    element_share: 0.05
    reason: An infinite part doesn't outweigh a NaN
    link: docs/findings.md#abs-ce84
    witness:
      mode: jit
      dims: {s: [3029, 3]}
      attrs: {axis: 0, order: -inf}
      inputs: {x: {file: baseline.witnesses/b05e97c5b5b45850.npz}}
  - op: view
    dtype: float64
    modes: [jit]
    kind: mismatch
    symptom: wrong NaN
    where:
      x: [-inf to -3e259, 4.9e260 to inf, nan]
    case_share: 0.053
    element_share: 0.053
    reason: 'A view as complex numbers is computed, which loses -0'
    link: docs/findings.md#view-4c20
    witness:
      mode: jit
      dims: {s: [], n: 1}
      attrs: {to: complex64}
      inputs: {x: [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, nan]}
  - op: view
    dtype: float64
    modes: [jit]
    kind: mismatch
    symptom: sign of zero
    where:
      x: [0]
    case_share: 0.05
    element_share: 0.05
    reason: 'A view as complex numbers is computed, which loses -0'
    link: docs/findings.md#view-4c20
    witness:
      mode: jit
      dims: {s: [], n: 1}
      attrs: {to: complex64}
      inputs: {x: [0.0, 0.0, 0.0, 0.0, -0.0, 0.0, 0.0, 0.0]}
  - op: view
    dtype: uint64
    modes: [jit]
    kind: mismatch
    symptom: wrong NaN
    where:
      x: [65000 to inf]
    case_share: 0.053
    element_share: 0.053
    reason: 'A view as complex numbers is computed, which loses -0'
    link: docs/findings.md#view-4c20
    witness:
      mode: jit
      dims: {s: [], n: 1}
      attrs: {to: complex64}
      inputs: {x: [0, 0, 0, 0, 0, 0, 0, 9200000000000000000]}
  - op: view
    dtype: uint64
    modes: [jit]
    kind: mismatch
    symptom: sign of zero
    where:
      x: [-inf to inf]
    case_share: 0.05
    element_share: 0.05
    reason: 'A view as complex numbers is computed, which loses -0'
    link: docs/findings.md#view-4c20
    witness:
      mode: jit
      dims: {s: [], n: 1}
      attrs: {to: complex64}
      inputs: {x: [0, 0, 0, 0, 0, 0, 0, 9223372036854775809]}
  - op: vonmises_logpdf
    dtype: float32
    modes: [jit, eager, const, vmap, layout, donate, sharded]
    kind: mismatch
    symptom: wrong NaN
    where:
      kappa: [-inf to 3.1e-36, nan]
      extremity: [3.3e35 to inf]
    case_share: 0.57
    element_share: 0.17
    reason: 'With kappa = 0, the uniform distribution, it is NaN'
    link: docs/findings.md#vonmises_logpdf-fa67
    witness:
      mode: jit
      dims: {s: []}
      inputs: {x: 0.0, kappa: 0.0}
  - op: vonmises_pdf
    dtype: float32
    modes: [jit, eager, const, vmap, layout, donate]
    kind: mismatch
    symptom: wrong NaN
    where:
      kappa: [-inf to 3.1e-36, nan]
      extremity: [3.3e35 to inf]
    case_share: 0.57
    element_share: 0.25
    reason: 'With kappa = 0, the uniform distribution, it is NaN'
    link: docs/findings.md#vonmises_logpdf-fa67
    witness:
      mode: jit
      dims: {s: []}
      inputs: {x: 0.0, kappa: 0.0}
  - op: vonmises_pdf
    dtype: float32
    modes: [jit, eager, const, vmap, layout, donate]
    kind: mismatch
    symptom: inaccurate
    where:
      kappa: [-inf to 3.1e-36, nan]
    max_error: 1.0e+45
    case_share: 0.0063
    element_share: 0.0063
    reason: Where a scalar condition selects a constant NaN, the exponential of it is never written
    link: docs/findings.md#exp-38d2
    witness:
      mode: jit
      dims: {s: [1, 2]}
      inputs: {x: {shape: [1, 2], values: [-3.0, 3.0]}, kappa: {shape: [1, 1], values: [0.0]}}
  - op: vonmises_pdf
    dtype: float32
    modes: [grad, grad+vmap]
    kind: mismatch
    symptom: wrong NaN
    where:
      kappa: [-inf to 2.1e-28, nan]
      extremity: [1.9e28 to inf]
    case_share: 0.19
    element_share: 0.26
    reason: 'With kappa = 0, the uniform distribution, it is NaN'
    link: docs/findings.md#vonmises_logpdf-fa67
    witness:
      mode: grad
      dims: {s: []}
      settings: {grad.by: x, grad.direction: forward}
      inputs: {x: 0.0, kappa: 0.0, tangent: 1.0}
  - op: with_sharding_constraint
    dtype: float32
    modes: [eager]
    kind: error
    symptom: error
    message: 'ValueError: could not broadcast input array from shape'
    case_share: 0.014
    element_share: 0.014
    reason: 'Outside `jit`, an empty array that is split can''t be read back'
    link: docs/findings.md#with_sharding_constraint-c24e
    witness:
      mode: eager
      dims: {m: 0, n: 3, s: [2]}
      attrs: {shift: 0}
      inputs: {x: {shape: [0, 12, 2], values: []}}
  - op: xlog1py
    dtype: float64
    modes: [jit]
    kind: mismatch
    symptom: inaccurate
    where:
      y: [-0.85 to -0.14]
    max_error: 58
    case_share: 0.38
    element_share: 0.0069
    reason: 'In float64, about 100 ULP off near 0.41'
    link: docs/findings.md#log1p-7161
    witness:
      mode: jit
      dims: {s: []}
      inputs: {x: 1.0, y: -0.4}
  - op: exp1
    dtype: bfloat16
    modes: [jit]
    kind: timeout
    symptom: timeout
    case_share: 0.2
    element_share: 0.2
    reason: 'Every branch runs on every element, and the continued fraction doesn''t converge for a small one'
    link: docs/findings.md#exp1-69f0
    witness:
      mode: jit
      dims: {shape: [17]}
      inputs: {x: [1.505e-34, -1.106e-20, -6.29e-30, 4.6e-16, 7.6e+30, 1416.0, 8.1e-07, 2460000000000.0, -3.6e-39, -3.17e+35, 4.33e+21, 2.63e-25, -0.0337, -1.92e-11, -59200000.0, -1.8e+26, -1.036e+17]}
  - op: exp1
    dtype: bfloat16
    modes: [jit]
    kind: mismatch
    symptom: wrong NaN
    where:
      x: [90 to inf]
    case_share: 0.2
    element_share: 0.018
    reason: 'At infinity it gives NaN, and for a huge negative x an infinity'
    link: docs/findings.md#expn-22d0
    witness:
      mode: jit
      dims: {shape: [5, 7]}
      inputs: {x: {shape: [5, 7], values: [3.39e+38, 0.5, 0.0, -0.0078, -0.0078, nan, nan, 1.0, -3.39e+38, 1.0, -0.5, 3.39e+38, 2.0, -0.5, -1.18e-38, 2.0, -9.0e-41, 3.39e+38, 1.18e-38, inf, -0.5, 3.39e+38, nan, 3.39e+38, 0.0078, 0.5, nan, inf, 3.39e+38, -0.0, 0.5, -0.0, 3.39e+38, 0.5, 2.0]}}
  - op: exp1
    dtype: bfloat16
    modes: [jit]
    kind: mismatch
    symptom: inaccurate
    where:
      x: [0.54 to 2]
    max_error: 6.0
    case_share: 0.5
    element_share: 0.082
    reason: 'The series cancels, at the root of expi and below 1 in exp1'
    link: docs/findings.md#expi-db62
    witness:
      mode: jit
      dims: {shape: [5, 7]}
      inputs: {x: {shape: [5, 7], values: [3.39e+38, 0.5, 0.0, -0.0078, -0.0078, nan, nan, 1.0, -3.39e+38, 1.0, -0.5, 3.39e+38, 2.0, -0.5, -1.18e-38, 2.0, -9.0e-41, 3.39e+38, 1.18e-38, inf, -0.5, 3.39e+38, nan, 3.39e+38, 0.0078, 0.5, nan, inf, 3.39e+38, -0.0, 0.5, -0.0, 3.39e+38, 0.5, 2.0]}}
  - op: exp1
    dtype: float64
    modes: [jit]
    kind: timeout
    symptom: timeout
    case_share: 0.5
    element_share: 0.5
    reason: 'Every branch runs on every element, and the continued fraction doesn''t converge for a small one'
    link: docs/findings.md#exp1-69f0
    witness:
      mode: jit
      dims: {shape: [4, 2]}
      inputs: {x: {shape: [4, 2], values: [5.057311869532257e-52, 1.835709330156041e-149, -1.1189845212515944e+99, -6.114994547833509e+48, 1.2574008992441849e-169, 7.235862198327023e-81, 1.123398622855119e-16, 3.5417038808161917e+192]}}
  - op: expi
    dtype: bfloat16
    modes: [jit]
    kind: timeout
    symptom: timeout
    where:
      x.largest: [110 to inf]
      extremity: [180 to inf]
    case_share: 0.2
    element_share: 0.2
    reason: 'Every branch runs on every element, and the continued fraction doesn''t converge for a small one'
    link: docs/findings.md#exp1-69f0
    witness:
      mode: jit
      dims: {shape: [17]}
      inputs: {x: [1.42e+30, -11000000.0, -0.00632, 8.63e-17, -1.93e+16, 4.93e-26, -5.94e+34, -2.05e-21, -3.61e-12, 464000000000.0, 264.0, -3.4e+25, 2.8e-35, 8.1e+20, 1.51e-07, -1.18e-30, -6.0e-40]}
  - op: expi
    dtype: bfloat16
    modes: [jit]
    kind: mismatch
    symptom: wrong NaN
    where:
      x: [-0.058 to 0.13]
    case_share: 0.3
    element_share: 0.083
    reason: At 0 it is NaN in an array
    link: docs/findings.md#expi-ffe5
    witness:
      mode: jit
      dims: {shape: [17]}
      inputs: {x: [-1.0, -1.0, -1.0, -1.0, 1.0, -1.0, 0.0, -1.0, 0.0, 0.0, -1.0, 0.0, 0.0, 0.0, 1.0, 1.0, 0.0]}
  - op: expi
    dtype: bfloat16
    modes: [jit]
    kind: mismatch
    symptom: wrong NaN
    where:
      x: [-inf to -76, 600 to inf]
    case_share: 0.3
    element_share: 0.083
    reason: At 0 it is NaN in an array
    link: docs/findings.md#expi-ffe5
    witness:
      mode: jit
      dims: {shape: [3, 10]}
      inputs: {x: {shape: [3, 10], values: [-3.39e+38, nan, -0.5, -9.0e-41, 1.18e-38, -3.39e+38, 1.0, 0.5, 3.39e+38, 1.0, -inf, 2.0, 0.0, 2.0, -0.0, 1.0, -3.39e+38, -1.18e-38, nan, 3.39e+38, 0.5, -0.0078, 3.39e+38, 0.0, inf, -0.0, nan, 2.0, -inf, nan]}}
  - op: expi
    dtype: bfloat16
    modes: [jit]
    kind: mismatch
    symptom: wrong infinity
    where:
      x: [53 to inf]
    case_share: 0.1
    element_share: 0.0036
    reason: 'The factor exp(x) overflows first, and an infinite x gives NaN'
    link: docs/findings.md#bessel_i0-295c
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: 92.0}
  - op: expi
    dtype: bfloat16
    modes: [jit]
    kind: mismatch
    symptom: inaccurate
    where:
      x: [-15 to 520]
    max_error: 1600
    case_share: 0.2
    element_share: 0.014
    reason: 'The series cancels, at the root of expi and below 1 in exp1'
    link: docs/findings.md#expi-db62
    witness:
      mode: jit
      dims: {shape: [17]}
      inputs: {x: [-1.0, -1.0, -1.0, -1.0, 1.0, -1.0, 0.0, -1.0, 0.0, 0.0, -1.0, 0.0, 0.0, 0.0, 1.0, 1.0, 0.0]}
  - op: expi
    dtype: float64
    modes: [jit]
    kind: timeout
    symptom: timeout
    case_share: 0.5
    element_share: 0.5
    reason: 'Every branch runs on every element, and the continued fraction doesn''t converge for a small one'
    link: docs/findings.md#exp1-69f0
    witness:
      mode: jit
      dims: {shape: [17]}
      inputs: {x: [-3.1413404317622907e-87, 7.1020922253303e+247, 1.1066702453386107e-198, -1.2527470293172257e+62, 1.7800885894830124e+99, 5.542358944176426e-273, -6.27461322282411e-13, 2.2101341739252485e-124, -7.821311251426662e-236, 3.557390473585536e+173, 4.42524848934703e-50, -5.0299969146141664e+210, 8.887230837162714e+24, -1.5696965685677685e-161, -1.0084563927999426e+285, -3.9002724815696e-310, -2.5053646475593633e+136]}
  - op: expi
    dtype: float64
    modes: [jit]
    kind: mismatch
    symptom: wrong NaN
    where:
      x: [-0.25 to 0]
    case_share: 0.25
    element_share: 0.059
    reason: At 0 it is NaN in an array
    link: docs/findings.md#expi-ffe5
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: -5.0e-324}
  - op: expi
    dtype: float64
    modes: [jit]
    kind: mismatch
    symptom: wrong NaN
    where:
      x: [1.6 to inf]
    case_share: 0.25
    element_share: 0.059
    reason: 'The factor exp(x) overflows first, and an infinite x gives NaN'
    link: docs/findings.md#bessel_i0-295c
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: 1.7976931348623157e+308}
  - op: expi
    dtype: float64
    modes: [jit]
    kind: mismatch
    symptom: inaccurate
    where:
      x: [-inf to inf]
    max_error: 840
    case_share: 0.059
    element_share: 0.059
    reason: 'The series cancels, at the root of expi and below 1 in exp1'
    link: docs/findings.md#expi-db62
    witness:
      mode: jit
      dims: {shape: [14, 4]}
      inputs: {x: {file: baseline.witnesses/0cdd5c3e846da7c3.npz}}
  - op: expm
    dtype: float32
    modes: [sharded, jit, eager, const, vmap, layout, donate]
    kind: mismatch
    symptom: inaccurate
    max_error: 3500
    case_share: 0.0099
    element_share: 0.0099
    reason: 'The number of squarings is rounded down, which leaves the Padé approximant''s range'
    link: docs/findings.md#expm-6fcc
    witness:
      mode: sharded
      dims: {n: 7}
      settings: {sharded.parts: 2, sharded.axes: [-2, 0]}
      inputs: {a: {file: baseline.witnesses/117b6b6f35afb24a.npz}}
  - op: expn
    dtype: bfloat16
    modes: [jit]
    kind: timeout
    symptom: timeout
    case_share: 0.063
    element_share: 0.063
    reason: 'Every branch runs on every element, and the continued fraction doesn''t converge for a small one'
    link: docs/findings.md#exp1-69f0
    witness:
      mode: jit
      dims: {s: [5, 11]}
      attrs: {n: 50}
      inputs: {x: {file: baseline.witnesses/febb85482cf7ce17.npz}}
  - op: expn
    dtype: bfloat16
    modes: [jit]
    kind: mismatch
    symptom: wrong NaN
    where:
      x: [4.94066e-324 to 3.5e-18]
    case_share: 0.19
    element_share: 0.016
    reason: 'In bfloat16 a subnormal gives NaN, although 0 does not'
    link: docs/findings.md#expn-bb22
    witness:
      mode: jit
      dims: {s: [4, 5]}
      attrs: {n: 50}
      inputs: {x: {shape: [4, 5], values: [-0.5, -0.0, -1.18e-38, -3.39e+38, -0.0, 9.0e-41, 0.0, -9.0e-41, -3.39e+38, 0.0078, -0.0078, 9.0e-41, -0.0, -1.0, 1.18e-38, -2.0, -3.39e+38, 3.39e+38, -2.0, 2.0]}}
  - op: expn
    dtype: bfloat16
    modes: [jit]
    kind: mismatch
    symptom: wrong NaN
    where:
      x: [5e30 to inf]
    case_share: 0.19
    element_share: 0.016
    reason: 'At infinity it gives NaN, and for a huge negative x an infinity'
    link: docs/findings.md#expn-22d0
    witness:
      mode: jit
      dims: {s: [17]}
      attrs: {n: 50}
      inputs: {x: [0.144, -0.0806, 0.141, -0.0405, 0.074, 0.065, -0.059, 0.0498, -0.01447, -0.148, 0.213, 0.127, 0.00267, 0.126, 0.091, 0.1113, inf]}
  - op: expn
    dtype: bfloat16
    modes: [jit]
    kind: mismatch
    symptom: inaccurate
    where:
      x: [-0.015 to 0.023]
    max_error: 130
    case_share: 0.034
    element_share: 0.034
    reason: 'At 0 it gives 1 / n, not 1 / (n - 1)'
    link: docs/findings.md#expn-2898
    witness:
      mode: jit
      dims: {s: []}
      attrs: {n: 2}
      inputs: {x: 9.0e-41}
  - op: expn
    dtype: float16
    modes: [jit]
    kind: mismatch
    symptom: wrong NaN
    where:
      x: [0.026 to 120]
    case_share: 0.056
    element_share: 0.056
    reason: In float16 their constants and polynomials overflow
    link: docs/findings.md#expn-3128
    witness:
      mode: jit
      dims: {s: [4, 3]}
      attrs: {n: 3}
      inputs: {x: {shape: [4, 3], values: [-0.9106, -2.518, -0.04492, 0.1565, -0.4631, 0.6694, -0.904, -1.395, -0.9067, nan, 0.5537, 1.072]}}
  - op: expn
    dtype: float16
    modes: [jit]
    kind: mismatch
    symptom: wrong NaN
    where:
      x: [2000 to inf]
    case_share: 0.056
    element_share: 0.056
    reason: In float16 their constants and polynomials overflow
    link: docs/findings.md#expn-3128
    witness:
      mode: jit
      dims: {s: [10, 12]}
      attrs: {n: 10}
      inputs: {x: {file: baseline.witnesses/d970a7c52317b73c.npz}}
  - op: expn
    dtype: float16
    modes: [jit]
    kind: mismatch
    symptom: inaccurate
    where:
      x: [0]
    max_error: 1800
    case_share: 0.053
    element_share: 0.053
    reason: 'At 0 it gives 1 / n, not 1 / (n - 1)'
    link: docs/findings.md#expn-2898
    witness:
      mode: jit
      dims: {s: []}
      attrs: {n: 2}
      inputs: {x: 0.0}
  - op: expn
    dtype: float16
    modes: [jit]
    kind: mismatch
    symptom: inaccurate
    where:
      x: [0.044 to inf]
    max_error: 590
    case_share: 0.053
    element_share: 0.053
    reason: In float16 their constants and polynomials overflow
    link: docs/findings.md#expn-3128
    witness:
      mode: jit
      dims: {s: [9]}
      attrs: {n: 50}
      inputs: {x: [13.31, 3.207, -13.25, -10.234, nan, 1.491, -21.34, -16.86, -3.377]}
  - op: gcd
    dtype: int16
    modes: [jit]
    kind: timeout
    symptom: timeout
    case_share: 0.25
    element_share: 0.25
    reason: 'The least integer has no absolute value, so Euclid''s loop never ends'
    link: docs/findings.md#gcd-79c8
    witness:
      mode: jit
      dims: {s: [4, 5, 6, 2]}
      inputs: {x: {shape: [1, 2], values: [-1, -32768]}, y: {shape: [1, 1, 1, 1], values: [-1938]}}
  - op: gcd
    dtype: int32
    modes: [jit]
    kind: timeout
    symptom: timeout
    case_share: 0.34
    element_share: 0.34
    reason: 'The least integer has no absolute value, so Euclid''s loop never ends'
    link: docs/findings.md#gcd-79c8
    witness:
      mode: jit
      dims: {s: []}
      inputs: {x: -2147483648, y: -5}
  - op: gcd
    dtype: int64
    modes: [jit]
    kind: timeout
    symptom: timeout
    case_share: 0.34
    element_share: 0.34
    reason: 'The least integer has no absolute value, so Euclid''s loop never ends'
    link: docs/findings.md#gcd-79c8
    witness:
      mode: jit
      dims: {s: [1, 4, 5]}
      inputs: {x: {shape: [1, 4, 5], values: [-9223372036854775808, 1, -9223372036854775808, -9223372036854775807, 9223372036854775806, -9223372036854775807, -9223372036854775808, -1, -9223372036854775808, -9223372036854775808, 0, -9223372036854775808, 9223372036854775807, -9223372036854775808, -9223372036854775808, -9223372036854775807, -9223372036854775808, -9223372036854775808, 9223372036854775806, -9223372036854775807]}, y: {shape: [1, 1, 1], values: [-9223372036854775808]}}
  - op: gcd
    dtype: int8
    modes: [jit]
    kind: timeout
    symptom: timeout
    case_share: 0.67
    element_share: 0.67
    reason: 'The least integer has no absolute value, so Euclid''s loop never ends'
    link: docs/findings.md#gcd-79c8
    witness:
      mode: jit
      dims: {s: []}
      inputs: {x: -128, y: 127}
  - op: hyp2f1
    dtype: float64
    modes: [jit]
    kind: mismatch
    symptom: wrong infinity
    case_share: 0.19
    element_share: 0.022
    reason: 'At x = 1, where it diverges, a large b can give the infinity the wrong sign'
    link: docs/findings.md#hyp2f1-82c6
    witness:
      mode: jit
      dims: {s: [17]}
      inputs: {a: [1.0000000000000002, 1.0000000000000002, 1.0000000000000007, 2.8847378570947217, 1.0000000000001574, 0.019999999729828036, 0.6311979984639036, 1.9999999999999987, 0.5000000000003424, 1.0000000000000007, 0.04135701605813306, 1.9999999999999996, 2.000000000000213, 0.010000000000000005, 2.000000000000001, 2.999999999999999, 0.9999999999999994], b: [3.7425507442640673, 39.884010960993464, 46.73308549450575, 45.6423828190096, 2.495411886001368, 81.23851777409254, 86.83484968575718, 90.4677698897687, 37.03412497041235, 95.12592059530014, 15.423464431946522, 98.11481888476573, 80.90125108924755, 80.8847517711857, 40.46563763917276, 63.414497330817944, 40.177024959676984], c: [0.01, 1.9999999999999996, 0.4999999999999995, 0.4999999962303929, 1.0000000000000004, 2.9999999999999996, 0.9999609383788276, 2.000000000000213, 999.9999999999999, 0.010019919967847707, 0.02000000000487944, 2.9999999999999996, 2.999999966631033, 0.5000000063402925, 0.010000000000000004, 3.0000000000000013, 0.9999999999999998], x: [-1.0, -1.0, 0.0, 1.0, -1.0, -1.0, 1.0, 0.0, 0.0, -1.0, 0.0, 1.0, 0.0, -1.0, 0.0, -1.0, -1.0]}
  - op: hyp2f1
    dtype: float64
    modes: [jit]
    kind: mismatch
    symptom: inaccurate
    max_error: 5.9e+139
    case_share: 0.063
    element_share: 0.024
    reason: 'For large a and b and a negative x, the terms of its series cancel'
    link: docs/findings.md#hyp2f1-0744
    witness:
      mode: jit
      dims: {s: [17]}
      inputs: {a: [939.9721023893653, 986.2810217195473, 108.48734109340278, 319.61802189377136, 122.62388671804835, 829.6901206504635, 930.2696577621164, 918.8600377705761, 200.66984766841597, 713.0357398471226, 892.7056587132195, 559.5288020354575, 499.35261273257623, 456.757015024369, 715.8825075657842, 403.8548766969327, 296.61004144916205], b: [597.2415570514573, 734.4409909881829, 632.9570511631267, 88.17896419032974, 926.7530454012666, 879.4040076519606, 323.3917249108896, 445.62933843185107, 211.4439206747278, 998.5933392690517, 865.3788923115435, 439.88848411067767, 560.5920936867465, 149.22716395905567, 33.84734820204705, 231.95834923819558, 524.3142535659015], c: [0.01, 1.0, 2.0, 0.01, 1.0, 3.0, 1.0, 0.01, 3.0, 4.0, 2.0, 1.0, 1.0, 1.0, 2.0, 4.0, 0.01], x: [0.12512675589844546, 0.6036476082361073, 0.6157748530774825, 0.42595462930899974, 0.8718930654420414, -0.6852261774871968, 0.6750385644641212, 0.8708164567659706, -0.14659802521583498, 0.5327287368327309, -0.48489424808834625, -0.4251609501883653, 0.5300945907133179, -0.1959113398482215, -0.9765314645952692, 0.8742051567982432, 0.2695180886128057]}
  - op: igamma
    dtype: float64
    modes: [jit]
    kind: timeout
    symptom: timeout
    case_share: 0.063
    element_share: 0.063
    reason: 'The series takes more steps the larger a is, with no limit'
    link: docs/findings.md#igamma-6e46
    witness:
      mode: jit
      dims: {s: [1, 2]}
      inputs: {a: {shape: [1, 2], values: [1.7976931348623157e+308, 0.5589459771039336]}, x: 1.7976931348623157e+308}
  - op: igamma
    dtype: float64
    modes: [jit]
    kind: mismatch
    symptom: wrong NaN
    where:
      extremity: [3.8e289 to inf]
      a: [-inf to 7.8e-267, 8.4e270 to inf, nan]
    case_share: 0.13
    element_share: 0.054
    reason: The factor in front is the exponential of large terms that cancel
    link: docs/findings.md#igamma-19a4
    witness:
      mode: jit
      dims: {s: [17]}
      inputs: {a: [-0.0, 0.0, 1.7976931348623157e+308, inf, 1.7976931348623157e+308, 0.0, 2.0, 0.0, 0.0, inf, -0.0, 1.0, 0.0, 1.0, 2.220446049250313e-16, 2.220446049250313e-16, 0.5], x: [0.0, 1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0, 8.0, 9.0, 10.0, 11.0, 12.0, 13.0, 14.0, 15.0, 16.0]}
  - op: igamma
    dtype: float64
    modes: [jit]
    kind: mismatch
    symptom: inaccurate
    where:
      a: [4.94066e-324 to 1.9e-37, 3.3 to 1.2e15]
    max_error: 14
    case_share: 0.063
    element_share: 0.016
    reason: The factor in front is the exponential of large terms that cancel
    link: docs/findings.md#igamma-19a4
    witness:
      mode: jit
      dims: {s: [17]}
      inputs: {a: [1.2378677269323986e+97, 7.01708774203359e+282, 7.690257048046293e-201, 1.093027973070896e-163, 1.7497191405133868e+134, 2.4713534662804484e+171, 2.1834171907047494e-89, 4.937686442474911e+245, 3.508600898764095e+208, 6.19354888583281e+22, 2.720520349277e-312, 1.539426854521764e-126, 4.359154782578207e-15, 3.0916783287166434e-52, 8.71636277825707e+59, 3.85097030964702e-275, 5.460960871419623e-238], x: [1.90779694e-316, 4.9315220880078905e+278, 1.536678070612037e-93, 3.475253847034445e+241, 1.081275691692887e-130, 1.2251725481511043e+130, 3.821949246804996e-242, 5.415341715046705e-205, 2.7115566091033476e-279, 6.129634254934133e+55, 1.7405995699823293e+167, 7.67458010618729e-168, 8.706473155188505e+92, 2.163314224281771e-56, 4.344237120111894e+18, 3.070314498952296e-19, 2.4581995163090024e+204]}
  - op: igammac
    dtype: float16
    modes: [jit]
    kind: mismatch
    symptom: wrong NaN
    where:
      a: [16000 to inf, nan]
    case_share: 0.016
    element_share: 0.0097
    reason: The factor in front is the exponential of large terms that cancel
    link: docs/findings.md#igamma-19a4
    witness:
      mode: jit
      dims: {s: [1, 16]}
      inputs: {a: {shape: [1, 16], values: [7.906, 8.56, 2050.0, 9.59, 127.9, 128.9, 4.723, 64670.0, 35330.0, 4.957, inf, 41920.0, 11.09, 1022.0, 8.95e-05, 127.7]}, x: {shape: [1, 16], values: [11.07, inf, 2048.0, 9.31, 61660.0, 128.1, 11.12, 1.57, 3.135, 6.92, inf, 11.09, 256.2, 31790.0, 0.981, 10.49]}}
  - op: igammac
    dtype: float16
    modes: [jit]
    kind: mismatch
    symptom: inaccurate
    where:
      a: [-inf to 0.3]
      extremity: [180 to inf]
    max_error: 68
    case_share: 0.047
    element_share: 0.035
    reason: 'A small result is taken as 1 minus a large one, and may be negative'
    link: docs/findings.md#igammac-b9df
    witness:
      mode: jit
      dims: {s: [1, 16]}
      inputs: {a: {shape: [1, 16], values: [7.906, 8.56, 2050.0, 9.59, 127.9, 128.9, 4.723, 64670.0, 35330.0, 4.957, inf, 41920.0, 11.09, 1022.0, 8.95e-05, 127.7]}, x: {shape: [1, 16], values: [11.07, inf, 2048.0, 9.31, 61660.0, 128.1, 11.12, 1.57, 3.135, 6.92, inf, 11.09, 256.2, 31790.0, 0.981, 10.49]}}
  - op: igammac
    dtype: float64
    modes: [jit]
    kind: timeout
    symptom: timeout
    case_share: 0.063
    element_share: 0.063
    reason: 'The series takes more steps the larger a is, with no limit'
    link: docs/findings.md#igamma-6e46
    witness:
      mode: jit
      dims: {s: [12, 10]}
      inputs: {a: {file: baseline.witnesses/c4231cc806e4bfc7.npz}, x: {file: baseline.witnesses/b9391035306d1115.npz}}
  - op: igammac
    dtype: float64
    modes: [jit]
    kind: mismatch
    symptom: wrong NaN
    case_share: 0.13
    element_share: 0.011
    reason: The factor in front is the exponential of large terms that cancel
    link: docs/findings.md#igamma-19a4
    witness:
      mode: jit
      dims: {s: [12, 6]}
      inputs: {a: {shape: [1, 6], values: [1.7976931348623157e+308, 0.904112139184304, 0.4787052310938584, 2.3433335124881167, 1.1199595158469167, 0.23512756076781532]}, x: {file: baseline.witnesses/f6cf49eada8a1c17.npz}}
  - op: igammac
    dtype: float64
    modes: [jit]
    kind: mismatch
    symptom: inaccurate
    where:
      a: [-inf to 0.85, 4.3 to 7.9e143]
    max_error: 1.7e+308
    case_share: 0.38
    element_share: 0.11
    reason: 'A small result is taken as 1 minus a large one, and may be negative'
    link: docs/findings.md#igammac-b9df
    witness:
      mode: jit
      dims: {s: [17]}
      inputs: {a: [5.436752630670608e+185, 1.0912731064026255e+260, 3.401418465870566e-112, 6.798006876804038e-38, 7.694946140298274e+222, 1.35718873898945e+37, 8.45474436155915e-261, 6.00269694052132e-298, 2.393923921391643e-149, 0.960986187825371, 1.9269063980754052e+74, 4.787011531480128e-75, 1.1990628805103096e-223, 2.71170981999681e+111, 1.6979902886974232e-186, 3.85360876828532e+148, 1.536683786751e+297], x: [2.4612841899047576e-77, 2.7859293166215756e+183, 3.952638330631481e+220, 7.908752315659269e+294, 3.062934972536347e-300, 6.978597245454834e+34, 1.3953052980135516e+109, 1.2317606310070651e-151, 5.564340018250952e+257, 3.4815665243750553e-40, 8.667707321857431e-189, 9.820271775213952e+71, 0.0049137506208878435, 1.7338580585364955e-114, 4.3411954990973896e-263, 6.150905520418243e-226, 1.96994324998245e+146]}
  - op: istft
    dtype: float32
    modes: [jit, eager, const, vmap, layout, sharded]
    kind: mismatch
    symptom: wrong shape
    where:
      overlap: [0]
    case_share: 1
    element_share: 1
    reason: '`noverlap=0` is taken for the default, half a segment'
    link: docs/findings.md#istft-20b2
    witness:
      mode: layout
      dims: {n: 2}
      attrs: {window: hamming, size: 4, overlap: 0}
      settings: {layout.inputs: [x], layout.order: rotated, layout.outputs: true}
      inputs: {x: {shape: [4, 2], values: [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]}}
  - op: lcm
    dtype: int16
    modes: [jit]
    kind: timeout
    symptom: timeout
    case_share: 0.34
    element_share: 0.34
    reason: 'The least integer has no absolute value, so Euclid''s loop never ends'
    link: docs/findings.md#gcd-79c8
    witness:
      mode: jit
      dims: {s: [3, 3, 1, 4]}
      inputs: {x: -2, y: {shape: [3, 3, 1, 4], values: [32767, 0, 32766, -32768, 32767, -32768, -2, -32768, -32767, -32768, 0, 32767, -2, -32768, -32767, 0, 32767, 32766, -2, -32768, 32766, 1, 1, 32766, -32767, 0, -32768, 0, -2, -2, 32767, -32768, -32768, -32767, 32767, -1]}}
  - op: lcm
    dtype: int32
    modes: [jit]
    kind: timeout
    symptom: timeout
    case_share: 0.5
    element_share: 0.5
    reason: 'The least integer has no absolute value, so Euclid''s loop never ends'
    link: docs/findings.md#gcd-79c8
    witness:
      mode: jit
      dims: {s: [7, 1]}
      inputs: {x: [-2147483648], y: {shape: [7, 1], values: [2147483647, -2147483647, -2147483648, 1, 0, 1, 2147483646]}}
  - op: lcm
    dtype: int64
    modes: [jit]
    kind: timeout
    symptom: timeout
    case_share: 0.19
    element_share: 0.19
    reason: 'The least integer has no absolute value, so Euclid''s loop never ends'
    link: docs/findings.md#gcd-79c8
    witness:
      mode: jit
      dims: {s: [1, 1, 3, 5]}
      inputs: {x: {shape: [1, 1, 3, 1], values: [1, 9223372036854775806, -9223372036854775808]}, y: {shape: [1, 1, 3, 5], values: [-2, -469933435, -2, -469933435, -469933435, -2, -469933435, -2, -2, -2, -469933435, -2, -2, -2, -2]}}
  - op: lcm
    dtype: int8
    modes: [jit]
    kind: timeout
    symptom: timeout
    case_share: 0.67
    element_share: 0.67
    reason: 'The least integer has no absolute value, so Euclid''s loop never ends'
    link: docs/findings.md#gcd-79c8
    witness:
      mode: jit
      dims: {s: []}
      inputs: {x: -128, y: -7}
  - op: loggamma
    dtype: bfloat16
    modes: [jit]
    kind: mismatch
    symptom: inaccurate
    where:
      x: [0.77 to 1.5]
    max_error: 4.7e+33
    case_share: 0.13
    element_share: 0.19
    reason: 'Its error is absolute, so it loses every digit near its roots'
    link: docs/findings.md#lgamma-d0f9
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: 1.0}
  - op: loggamma
    dtype: complex128
    modes: [jit]
    kind: timeout
    symptom: timeout
    case_share: 0.5
    element_share: 0.5
    reason: A negative real part is walked up to zero in steps of one
    link: docs/findings.md#loggamma-ce10
    witness:
      mode: jit
      dims: {shape: [2, 1]}
      inputs: {x: {shape: [2, 1], values: [-inf-2.989513064490361e-195j, 3.2573403724931573-3.939657399664884e+176j]}}
  - op: loggamma
    dtype: complex128
    modes: [jit]
    kind: mismatch
    symptom: inaccurate
    max_error: 6100000000000000.0
    case_share: 0.12
    element_share: 0.12
    reason: 'On its branch cut, an imaginary part of -0 is taken for +0'
    link: docs/findings.md#loggamma-459c
    witness:
      mode: jit
      dims: {shape: [2, 3]}
      inputs: {x: {shape: [2, 3], values: [0.0+5e-324j, -0.5-0.0j, -2.0+infj, -2.2250738585072014e-308-1.0j, -5e-324-infj, 2.0-0.0j]}}
  - op: loggamma
    dtype: complex64
    modes: [jit]
    kind: timeout
    symptom: timeout
    case_share: 0.15
    element_share: 0.15
    reason: A negative real part is walked up to zero in steps of one
    link: docs/findings.md#loggamma-ce10
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: -inf-1.0j}
  - op: loggamma
    dtype: complex64
    modes: [jit]
    kind: mismatch
    symptom: inaccurate
    max_error: 12000000.0
    case_share: 0.072
    element_share: 0.015
    reason: 'Its error is absolute, so it loses every digit near its roots'
    link: docs/findings.md#lgamma-d0f9
    witness:
      mode: jit
      dims: {shape: [11]}
      inputs: {x: [-3.0+1.1754944e-38j, 3.5+3.4028235e+38j, -1.5+infj, 2.5+1.1754944e-38j, -4.0+3.4028235e+38j, 1.0-0.5j, 3.5+3.4028235e+38j, 2.5+0.0j, 3.0+1e-45j, -1.0+infj, -2.0-infj]}
  - op: loggamma
    dtype: float16
    modes: [jit]
    kind: mismatch
    symptom: inaccurate
    where:
      x: [0.77 to 1.5]
    max_error: 7.2
    case_share: 0.11
    element_share: 0.063
    reason: 'Its error is absolute, so it loses every digit near its roots'
    link: docs/findings.md#lgamma-d0f9
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: 1.0}
  - op: loggamma
    dtype: float64
    modes: [jit]
    kind: mismatch
    symptom: inaccurate
    where:
      x: [0.35 to 6.8]
    max_error: 1.5e+16
    case_share: 0.26
    element_share: 0.22
    reason: 'Its error is absolute, so it loses every digit near its roots'
    link: docs/findings.md#lgamma-d0f9
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: 1.4}
  - op: poch
    dtype: bfloat16
    modes: [jit]
    kind: mismatch
    symptom: wrong NaN
    case_share: 0.48
    element_share: 0.46
    reason: 'It divides two gammas, which may overflow or be at poles'
    link: docs/findings.md#poch-ecee
    witness:
      mode: jit
      dims: {s: []}
      inputs: {x: -1.0, m: 1.0}
  - op: poch
    dtype: bfloat16
    modes: [jit]
    kind: mismatch
    symptom: wrong infinity
    case_share: 0.063
    element_share: 0.0099
    reason: 'It divides two gammas, which may overflow or be at poles'
    link: docs/findings.md#poch-ecee
    witness:
      mode: jit
      dims: {s: []}
      inputs: {x: -35.5, m: 7.16}
  - op: poch
    dtype: bfloat16
    modes: [jit]
    kind: mismatch
    symptom: inaccurate
    max_error: 130
    case_share: 0.14
    element_share: 0.063
    reason: 'It divides two gammas, which may overflow or be at poles'
    link: docs/findings.md#poch-ecee
    witness:
      mode: jit
      dims: {s: []}
      inputs: {x: -2.0e-33, m: 1.0}
  - op: poch
    dtype: float16
    modes: [jit]
    kind: mismatch
    symptom: wrong NaN
    case_share: 0.48
    element_share: 0.5
    reason: 'It divides two gammas, which may overflow or be at poles'
    link: docs/findings.md#poch-ecee
    witness:
      mode: jit
      dims: {s: []}
      inputs: {x: 0.0, m: -1.0}
  - op: poch
    dtype: float16
    modes: [jit]
    kind: mismatch
    symptom: wrong infinity
    case_share: 0.071
    element_share: 0.037
    reason: 'It divides two gammas, which may overflow or be at poles'
    link: docs/findings.md#poch-ecee
    witness:
      mode: jit
      dims: {s: []}
      inputs: {x: 0.1, m: 10.0}
  - op: poch
    dtype: float16
    modes: [jit]
    kind: mismatch
    symptom: inaccurate
    max_error: 710
    case_share: 0.024
    element_share: 0.032
    reason: 'It divides two gammas, which may overflow or be at poles'
    link: docs/findings.md#poch-ecee
    witness:
      mode: jit
      dims: {s: []}
      inputs: {x: -5.1, m: -0.001}
  - op: poch
    dtype: float64
    modes: [jit]
    kind: mismatch
    symptom: wrong NaN
    case_share: 0.3
    element_share: 0.44
    reason: 'It divides two gammas, which may overflow or be at poles'
    link: docs/findings.md#poch-ecee
    witness:
      mode: jit
      dims: {s: []}
      inputs: {x: -1.0, m: 1.0}
  - op: poch
    dtype: float64
    modes: [jit]
    kind: mismatch
    symptom: wrong infinity
    where:
      expected: [1.4 to inf, nan]
    case_share: 0.0079
    element_share: 0.005
    reason: 'It divides two gammas, which may overflow or be at poles'
    link: docs/findings.md#poch-ecee
    witness:
      mode: jit
      dims: {s: []}
      inputs: {x: 100.0, m: 100.0}
  - op: poch
    dtype: float64
    modes: [jit]
    kind: mismatch
    symptom: inaccurate
    max_error: 6.3e+22
    case_share: 0.032
    element_share: 0.042
    reason: 'It divides two gammas, which may overflow or be at poles'
    link: docs/findings.md#poch-ecee
    witness:
      mode: jit
      dims: {s: []}
      inputs: {x: -1.0e-131, m: 2.838745068301244e-145}
  - op: polygamma
    dtype: bfloat16
    modes: [jit]
    kind: mismatch
    symptom: wrong infinity
    where:
      x: [-2.1e31 to -0.5]
    case_share: 0.024
    element_share: 0.024
    reason: For x below about -9 the terms near the pole are left out
    link: docs/findings.md#polygamma-1155
    witness:
      mode: jit
      dims: {s: []}
      attrs: {n: 9}
      inputs: {x: -9.8}
  - op: polygamma
    dtype: bfloat16
    modes: [jit]
    kind: mismatch
    symptom: inaccurate
    where:
      x: [-260 to -6.1]
    max_error: 6.8e+32
    case_share: 0.23
    element_share: 0.25
    reason: For x below about -9 the terms near the pole are left out
    link: docs/findings.md#polygamma-1155
    witness:
      mode: jit
      dims: {s: []}
      attrs: {n: 1}
      inputs: {x: -57.2}
  - op: polygamma
    dtype: bfloat16
    modes: [jit]
    kind: mismatch
    symptom: inaccurate
    where:
      x: [4800 to 8.6e37]
    max_error: 60
    case_share: 0.23
    element_share: 0.25
    reason: 'For a large q, the power is flushed before it is multiplied by q'
    link: docs/findings.md#zeta-0506
    witness:
      mode: jit
      dims: {s: []}
      attrs: {n: 1}
      inputs: {x: 1.0e+19}
  - op: polygamma
    dtype: float16
    modes: [jit]
    kind: mismatch
    symptom: wrong infinity
    where:
      x: [-inf to -5.6]
    case_share: 0.15
    element_share: 0.083
    reason: For x below about -9 the terms near the pole are left out
    link: docs/findings.md#polygamma-1155
    witness:
      mode: jit
      dims: {s: []}
      attrs: {n: 5}
      inputs: {x: -11.75}
  - op: polygamma
    dtype: float16
    modes: [jit]
    kind: mismatch
    symptom: inaccurate
    where:
      x: [-3500 to -2.8]
      n: [-inf to 9]
    max_error: 1300
    case_share: 0.024
    element_share: 0.063
    reason: For x below about -9 the terms near the pole are left out
    link: docs/findings.md#polygamma-1155
    witness:
      mode: jit
      dims: {s: []}
      attrs: {n: 1}
      inputs: {x: -22.5}
  - op: polygamma
    dtype: float64
    modes: [jit]
    kind: mismatch
    symptom: inaccurate
    where:
      x: [-5.5e39 to -3.6]
    max_error: 2.2e+112
    case_share: 0.33
    element_share: 0.32
    reason: For x below about -9 the terms near the pole are left out
    link: docs/findings.md#polygamma-1155
    witness:
      mode: jit
      dims: {s: []}
      attrs: {n: 1}
      inputs: {x: -78.5}
  - op: polygamma
    dtype: float64
    modes: [jit]
    kind: mismatch
    symptom: inaccurate
    where:
      x: [9.3e49 to inf]
    max_error: 77000000000000.0
    case_share: 0.33
    element_share: 0.32
    reason: 'For a large q, the power is flushed before it is multiplied by q'
    link: docs/findings.md#zeta-0506
    witness:
      mode: jit
      dims: {s: []}
      attrs: {n: 1}
      inputs: {x: 1.0e+194}
  - op: sici
    dtype: bfloat16
    modes: [jit]
    kind: mismatch
    symptom: inaccurate
    where:
      x: [-8 to -1.8, 1.8 to 8]
    max_error: 6.0
    case_share: 0.032
    element_share: 0.0014
    reason: In bfloat16 its polynomials are evaluated in 16 bits
    link: docs/findings.md#sici-2dda
    witness:
      mode: jit
      dims: {s: [7, 8]}
      inputs: {x: {file: baseline.witnesses/6c207eb18d1220dd.npz}}
  - op: sici
    dtype: float16
    modes: [jit]
    kind: mismatch
    symptom: wrong NaN
    where:
      x: [-inf to -7.3, 7.3 to inf]
    case_share: 0.52
    element_share: 0.42
    reason: In float16 their constants and polynomials overflow
    link: docs/findings.md#expn-3128
    witness:
      mode: jit
      dims: {s: []}
      inputs: {x: -inf}
  - op: sici
    dtype: float16
    modes: [jit]
    kind: mismatch
    symptom: inaccurate
    where:
      x: [-8.8 to -3, 3.3 to 8.8]
    max_error: 23
    case_share: 0.27
    element_share: 0.094
    reason: In float16 their constants and polynomials overflow
    link: docs/findings.md#expn-3128
    witness:
      mode: jit
      dims: {s: []}
      inputs: {x: 5.0}
  - op: sph_harm_y
    dtype: float32
    modes: [grad+vmap, grad]
    kind: mismatch
    symptom: wrong infinity
    case_share: 0.013
    element_share: 0.013
    reason: 'The sine of the polar angle is a square root, so at a pole it is NaN'
    link: docs/findings.md#sph_harm_y-0e95
    witness:
      mode: grad+vmap
      dims: {k: 33, vmap.size: 2}
      attrs: {n: 1, m: -1}
      settings: {vmap.in_axes: [null, 1], grad.by: polar, grad.direction: reverse}
      inputs: {polar: {shape: [33, 1], values: [1.1457372, 1.1654149, 0.18355466, 1.0450602, 1.2146174, 0.07467754, 0.066833474, 0.12045255, 1.6278819, 0.87770057, 1.4549633, 0.023697155, 0.6443395, 0.5517121, 0.5043662, 0.40508273, 1.8219082, 1.1458386, 0.6488308, 1.1792763, 0.91477555, 0.1695652, 1.1477154, 0.52237123, 1.854902, 1.1811188, 0.53721243, 3.7005433e-05, 0.26164302, 1.2629052, 1.9240866, 0.5830902, 0.5]}, azimuth: {file: baseline.witnesses/cc63b768f19678ab.npz}, tangent: {shape: [33, 1], values: [-0.9066369, 0.6047302, -0.6624985, -0.46286756, -0.62574524, -0.641598, 1.0, 0.86254907, 0.8378211, 0.7359679, -0.26751986, 1.0, -0.9155735, 0.38792032, 1.0, 1.0, -0.2711433, 0.8418583, 1.0, 0.7436727, -0.51478577, 0.6464171, -0.8335488, 1.0, -0.84846354, -0.9690266, 0.383048, 0.42129165, -0.8363909, -0.59295416, 0.2890364, 0.7074227, 1.0]}}
  - op: sph_harm_y
    dtype: float64
    modes: [jit]
    kind: mismatch
    symptom: inaccurate
    where:
      polar: [1.4e-188 to 0.2, 1.1 to inf]
    max_error: 130000000000000.0
    case_share: 0.37
    element_share: 0.28
    reason: 'The sine of the polar angle comes from its cosine, and is lost near the poles'
    link: docs/findings.md#sph_harm_y-45aa
    witness:
      mode: jit
      dims: {k: 1}
      attrs: {n: 2, m: -2}
      inputs: {polar: [0.039475981272517065], azimuth: [8.587397492570352e-05]}
  - op: view
    dtype: int64
    modes: [jit]
    kind: mismatch
    symptom: wrong NaN
    where:
      x: [-2.9e17 to -7e6, 4.5e15 to inf]
    case_share: 0.11
    element_share: 0.2
    reason: 'A view as complex numbers is computed, which loses -0 and spreads a NaN to the other part'
    link: docs/findings.md#view-4c20
    witness:
      mode: jit
      dims: {s: [], n: 1}
      attrs: {to: complex64}
      inputs: {x: [0, 0, 0, 0, 0, 0, 0, 9200000000000000000]}
  - op: view
    dtype: int64
    modes: [jit]
    kind: mismatch
    symptom: sign of zero
    where:
      x: [-inf to -9.8e8, 1.3e8 to inf]
    case_share: 0.055
    element_share: 0.19
    reason: 'A view as complex numbers is computed, which loses -0 and spreads a NaN to the other part'
    link: docs/findings.md#view-4c20
    witness:
      mode: jit
      dims: {s: [], n: 1}
      attrs: {to: complex64}
      inputs: {x: [0, 0, 0, 0, 0, 0, 0, -9223372036854775807]}
  - op: wofz
    dtype: complex128
    modes: [jit]
    kind: mismatch
    symptom: wrong NaN
    where:
      expected.real: [-inf to 4e-295, 1.1e21 to inf, nan]
      expected.imag: [-inf to 6e-126, 8100 to inf, nan]
    case_share: 0.54
    element_share: 0.19
    reason: An infinite or huge part gives NaN where the result is zero
    link: docs/findings.md#wofz-6fff
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: 0.0-492.0095828461573j}
  - op: wofz
    dtype: complex128
    modes: [jit]
    kind: mismatch
    symptom: inaccurate
    max_error: 1.7e+308
    case_share: 0.79
    element_share: 0.4
    reason: 'Its error is relative to the modulus, so a small part is lost'
    link: docs/findings.md#wofz-fa18
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: 5.0+0.0j}
  - op: wofz
    dtype: complex64
    modes: [jit]
    kind: mismatch
    symptom: wrong NaN
    where:
      expected.imag: [-inf to 3.2e-9, 0.17 to inf, nan]
      expected.real: [-inf to -7.9e28, -4.1e-9 to inf, nan]
    case_share: 0.52
    element_share: 0.2
    reason: An infinite or huge part gives NaN where the result is zero
    link: docs/findings.md#wofz-6fff
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: 0.0-10.0j}
  - op: wofz
    dtype: complex64
    modes: [jit]
    kind: mismatch
    symptom: inaccurate
    where:
      expected.imag: [-0.39 to -4.5e-41, 4.5e-41 to 0.46]
    max_error: 2.4e+37
    case_share: 0.41
    element_share: 0.096
    reason: 'Its error is relative to the modulus, so a small part is lost'
    link: docs/findings.md#wofz-fa18
    witness:
      mode: jit
      dims: {shape: []}
      inputs: {x: 5.0+0.0j}
  - op: zeta
    dtype: bfloat16
    modes: [jit]
    kind: mismatch
    symptom: wrong NaN
    where:
      extremity: [180 to inf]
    case_share: 0.32
    element_share: 0.39
    reason: 'For a large x, an overflow meets an underflow'
    link: docs/findings.md#zeta-97fa
    witness:
      mode: jit
      dims: {s: []}
      inputs: {x: 5000.0, q: 1.0}
  - op: zeta
    dtype: bfloat16
    modes: [jit]
    kind: mismatch
    symptom: inaccurate
    where:
      expected: [1.9e-90 to 1.2e136]
    max_error: 16
    case_share: 0.071
    element_share: 0.032
    reason: 'For a large q, the power is flushed before it is multiplied by q'
    link: docs/findings.md#zeta-0506
    witness:
      mode: jit
      dims: {s: []}
      inputs: {x: 2.0, q: 1.0e+31}
  - op: zeta
    dtype: float16
    modes: [jit]
    kind: mismatch
    symptom: wrong NaN
    where:
      extremity: [1500 to inf]
    case_share: 0.32
    element_share: 0.23
    reason: 'At the pole q = 0 it is NaN, unless x is even'
    link: docs/findings.md#zeta-c08f
    witness:
      mode: jit
      dims: {s: []}
      inputs: {x: 5.0, q: 0.0}
  - op: zeta
    dtype: float64
    modes: [jit]
    kind: mismatch
    symptom: wrong NaN
    case_share: 0.32
    element_share: 0.12
    reason: 'For a large x, an overflow meets an underflow'
    link: docs/findings.md#zeta-97fa
    witness:
      mode: jit
      dims: {s: [2, 6]}
      inputs: {x: {shape: [2, 6], values: [2.67716431226273e+289, 1.9831143534716354e+54, 1.9246783851666188e+102, 2.4709971232062825e+139, 7.628752495744016e+239, 2.0944124169197362e+189, 9.573603407012959e+211, 1.3327345210461818e+162, 1.6694569718523292e+105, 4.422996864193646e+178, 4.3858235077107295e+219, 4.003899238224026e+233]}, q: [2.1914518921034093e-67]}
  - op: zeta
    dtype: float64
    modes: [jit]
    kind: mismatch
    symptom: inaccurate
    max_error: 4200000000000.0
    case_share: 0.13
    element_share: 0.0018
    reason: 'For a large q, the power is flushed before it is multiplied by q'
    link: docs/findings.md#zeta-0506
    witness:
      mode: jit
      dims: {s: [14, 17]}
      inputs: {x: {file: baseline.witnesses/1ad3bac7f7efae12.npz}, q: {file: baseline.witnesses/593f71b917b22a7d.npz}}
  - op: lstsq
    dtype: float32
    modes: [grad]
    kind: mismatch
    symptom: wrong NaN
    case_share: 0.024
    element_share: 0.13
    reason: 'It goes through the derivative of an SVD, which divides by the gaps between singular values'
    link: docs/findings.md#lstsq-bb8f
    witness:
      mode: grad
      dims: {m: 2, n: 2, k: 1}
      settings: {grad.by: a, grad.direction: forward}
      inputs: {a: {shape: [2, 2], values: [1.0e-08, 0.0, 0.0, 1.0e-08]}, b: {shape: [2, 1], values: [0.0, 1.0]}, tangent: {shape: [2, 2], values: [1.0, 1.0, 1.0, 1.0]}}
  - op: lstsq
    dtype: float32
    modes: [grad]
    kind: mismatch
    symptom: inaccurate
    max_error: 90000
    case_share: 0.032
    element_share: 0.11
    reason: 'It goes through the derivative of an SVD, which divides by the gaps between singular values'
    link: docs/findings.md#lstsq-bb8f
    witness:
      mode: grad
      dims: {m: 8, n: 4, k: 1}
      settings: {grad.by: a, grad.direction: forward}
      inputs: {a: {shape: [8, 4], values: [-0.05816693, 0.3470961, 1.9958864, 3.7071254, 3.4908655, 5.2913737, 6.014571, 7.369164, 7.643838, 9.227297, 10.238146, 11.230728, 11.915477, 13.129964, 14.172233, 15.29637, 15.974084, 17.143438, 18.5238, 19.046753, 20.035374, 21.412672, 22.355803, 23.058262, 24.52756, 24.810019, 26.638891, 27.059675, 28.6031, 29.483595, 29.619453, 31.50403]}, b: {shape: [8, 1], values: [3.0, 7.0, 2.0, 4.0, 1.0, 0.0, 5.0, 6.0]}, tangent: {shape: [8, 4], values: [1.0, 1.0, -1.0, 1.0, -1.0, 1.0, -1.0, 1.0, -1.0, 1.0, -1.0, 1.0, -1.0, 1.0, -1.0, 1.0, -1.0, 1.0, -1.0, 1.0, -1.0, 1.0, -1.0, 1.0, -1.0, 1.0, -1.0, 1.0, -1.0, 1.0, -1.0, 1.0]}}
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
  lstsq: {grad grad+vmap jit layout vmap: [float32]}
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
