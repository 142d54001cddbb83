#!/bin/sh
# Finding: sinc float32 jit: inaccurate for 1.8e8 <= |x| <= 2.9e11
# Result 0 should be -1.2440483e-16 at [].
set -e
cd "$(dirname "$0")"
iree-compile sinc-float32-4f94.mlir --iree-input-type=stablehlo --iree-hal-target-device=local --iree-hal-local-target-device-backends=llvm-cpu --iree-llvmcpu-target-cpu=host --iree-input-demote-f64-to-f32=false -o sinc-float32-4f94.vmfb
iree-run-module --module=sinc-float32-4f94.vmfb --device=local-task --function=main --input=f32=200000000.0
