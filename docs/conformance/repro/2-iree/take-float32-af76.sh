#!/bin/sh
# Finding: take float32 jit: inaccurate
# Result 0 should be 0.0 at [].
set -e
cd "$(dirname "$0")"
iree-compile take-float32-af76.mlir --iree-input-type=stablehlo --iree-hal-target-device=local --iree-hal-local-target-device-backends=llvm-cpu --iree-llvmcpu-target-cpu=host --iree-input-demote-f64-to-f32=false -o take-float32-af76.vmfb
iree-run-module --module=take-float32-af76.vmfb --device=local-task --function=main '--input=2xf32=0.0 0.0' --input=i32=-1
