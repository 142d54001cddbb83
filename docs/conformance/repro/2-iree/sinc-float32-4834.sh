#!/bin/sh
# Finding: sinc float32 jit: inaccurate for -0.00056 <= x < 0
# Result 0 should be 1.0 at [].
set -e
cd "$(dirname "$0")"
iree-compile sinc-float32-4834.mlir --iree-input-type=stablehlo --iree-hal-target-device=local --iree-hal-local-target-device-backends=llvm-cpu --iree-llvmcpu-target-cpu=host --iree-input-demote-f64-to-f32=false -o sinc-float32-4834.vmfb
iree-run-module --module=sinc-float32-4834.vmfb --device=local-task --function=main --input=f32=-1e-05
