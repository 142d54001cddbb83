# How the backend did on fixed inputs. `difftest gate --file FILE` checks it, and --update records it.
format: 1
targets:
  abs complex128 jit: {inputs: cexqtbuc, cases: 44, machine: mawc, ulps: [1.5, 2], wrong NaN: [medium/specials 16]}
  gcd int64 jit: {inputs: qjkapdxs, cases: 33, timeout: [long/one_different, long/powers_of_two, medium/limits, medium/powers_of_two, small/limits]}
  interp bfloat16 jit: {inputs: inrvtzks, cases: 44, error: [all]}
  map bfloat16 jit: {inputs: mjpxnvqd, cases: 44, ulps: [0, 0], error: [empty]}
  tanh float32 jit: {inputs: seeiqmfv, cases: 46, ulps: [2.3, 3.9]}
