#!/bin/sh
# Finding: atan2 float32 jit: inaccurate
# Result 0 should be -3.1415927 at [].
set -e
cd "$(dirname "$0")"
iree-compile atan2-float32-ed9a.mlir --iree-input-type=stablehlo --iree-hal-target-device=local --iree-hal-local-target-device-backends=llvm-cpu --iree-llvmcpu-target-cpu=host --iree-input-demote-f64-to-f32=false -o atan2-float32-ed9a.vmfb
iree-run-module --module=atan2-float32-ed9a.vmfb --device=local-task --function=main --input=f32=-1.0 --input=f32=-inf
