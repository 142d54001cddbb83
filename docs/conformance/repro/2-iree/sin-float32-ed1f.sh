#!/bin/sh
# Finding: sin float32 jit: inaccurate for 3 <= |x| <= 1.9e13
# Result 0 should be -0.4677718 at [].
set -e
cd "$(dirname "$0")"
iree-compile sin-float32-ed1f.mlir --iree-input-type=stablehlo --iree-hal-target-device=local --iree-hal-local-target-device-backends=llvm-cpu --iree-llvmcpu-target-cpu=host --iree-input-demote-f64-to-f32=false -o sin-float32-ed1f.vmfb
iree-run-module --module=sin-float32-ed1f.vmfb --device=local-task --function=main --input=f32=500.0
