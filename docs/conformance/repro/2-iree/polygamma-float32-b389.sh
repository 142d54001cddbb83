#!/bin/sh
# Finding: polygamma float32 jit: wrong NaN for -8e5 <= x < 0
# Result 0 should be -22.275988 at [].
set -e
cd "$(dirname "$0")"
iree-compile polygamma-float32-b389.mlir --iree-input-type=stablehlo --iree-hal-target-device=local --iree-hal-local-target-device-backends=llvm-cpu --iree-llvmcpu-target-cpu=host --iree-input-demote-f64-to-f32=false -o polygamma-float32-b389.vmfb
iree-run-module --module=polygamma-float32-b389.vmfb --device=local-task --function=main --input=f32=-89.6
