#!/bin/sh
# Finding: take float32 jit: wrong NaN
# Result 0 should be nan at [].
set -e
cd "$(dirname "$0")"
iree-compile take-float32-7f34.mlir --iree-input-type=stablehlo --iree-hal-target-device=local --iree-hal-local-target-device-backends=llvm-cpu --iree-llvmcpu-target-cpu=host --iree-input-demote-f64-to-f32=false -o take-float32-7f34.vmfb
iree-run-module --module=take-float32-7f34.vmfb --device=local-task --function=main '--input=2xf32=nan 0.0' --input=i32=-1
