#!/bin/sh
# Finding: sin float32 jit: sign of zero for x = -0
# Result 0 should be -0.0 at [].
set -e
cd "$(dirname "$0")"
iree-compile sin-float32-9f4e.mlir --iree-input-type=stablehlo --iree-hal-target-device=local --iree-hal-local-target-device-backends=llvm-cpu --iree-llvmcpu-target-cpu=host --iree-input-demote-f64-to-f32=false -o sin-float32-9f4e.vmfb
iree-run-module --module=sin-float32-9f4e.vmfb --device=local-task --function=main --input=f32=-0.0
