#!/bin/sh
# Finding: tan float32 jit: sign of zero for x = -0
# Result 0 should be -0.0 at [].
set -e
cd "$(dirname "$0")"
iree-compile tan-float32-14ee.mlir --iree-input-type=stablehlo --iree-hal-target-device=local --iree-hal-local-target-device-backends=llvm-cpu --iree-llvmcpu-target-cpu=host --iree-input-demote-f64-to-f32=false -o tan-float32-14ee.vmfb
iree-run-module --module=tan-float32-14ee.vmfb --device=local-task --function=main --input=f32=-0.0
