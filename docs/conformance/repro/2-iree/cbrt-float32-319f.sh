#!/bin/sh
# Finding: cbrt float32 jit: wrong NaN for |x| = inf
# Result 0 should be inf at [].
set -e
cd "$(dirname "$0")"
iree-compile cbrt-float32-319f.mlir --iree-input-type=stablehlo --iree-hal-target-device=local --iree-hal-local-target-device-backends=llvm-cpu --iree-llvmcpu-target-cpu=host --iree-input-demote-f64-to-f32=false -o cbrt-float32-319f.vmfb
iree-run-module --module=cbrt-float32-319f.vmfb --device=local-task --function=main --input=f32=inf
