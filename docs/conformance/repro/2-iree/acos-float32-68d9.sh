#!/bin/sh
# Finding: acos float32 jit: inaccurate for 0.835 <= x <= 0.853
# Result 0 should be 0.57351315 at [].
set -e
cd "$(dirname "$0")"
iree-compile acos-float32-68d9.mlir --iree-input-type=stablehlo --iree-hal-target-device=local --iree-hal-local-target-device-backends=llvm-cpu --iree-llvmcpu-target-cpu=host --iree-input-demote-f64-to-f32=false -o acos-float32-68d9.vmfb
iree-run-module --module=acos-float32-68d9.vmfb --device=local-task --function=main --input=f32=0.84
