#!/bin/sh
# Finding: angle float32 jit: wrong NaN for 0 < |x| <= 1.2e-38 or |x| = 0
# Result 0 should be 0.0 at [].
set -e
cd "$(dirname "$0")"
iree-compile angle-float32-54ad.mlir --iree-input-type=stablehlo --iree-hal-target-device=local --iree-hal-local-target-device-backends=llvm-cpu --iree-llvmcpu-target-cpu=host --iree-input-demote-f64-to-f32=false -o angle-float32-54ad.vmfb
iree-run-module --module=angle-float32-54ad.vmfb --device=local-task --function=main --input=f32=0.0
