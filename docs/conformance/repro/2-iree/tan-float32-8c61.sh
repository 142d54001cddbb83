#!/bin/sh
# Finding: tan float32 jit: wrong NaN for |x| >= 9.9e11
# Result 0 should be -0.02080748 at [].
set -e
cd "$(dirname "$0")"
iree-compile tan-float32-8c61.mlir --iree-input-type=stablehlo --iree-hal-target-device=local --iree-hal-local-target-device-backends=llvm-cpu --iree-llvmcpu-target-cpu=host --iree-input-demote-f64-to-f32=false -o tan-float32-8c61.vmfb
iree-run-module --module=tan-float32-8c61.vmfb --device=local-task --function=main --input=f32=1000000000000.0
