#!/bin/sh
# Finding: tan float32 jit: wrong infinity for 4.9e11 <= |x| <= 5.8e11
# Result 0 should be -0.010402614 at [].
set -e
cd "$(dirname "$0")"
iree-compile tan-float32-ba5c.mlir --iree-input-type=stablehlo --iree-hal-target-device=local --iree-hal-local-target-device-backends=llvm-cpu --iree-llvmcpu-target-cpu=host --iree-input-demote-f64-to-f32=false -o tan-float32-ba5c.vmfb
iree-run-module --module=tan-float32-ba5c.vmfb --device=local-task --function=main --input=f32=500000000000.0
