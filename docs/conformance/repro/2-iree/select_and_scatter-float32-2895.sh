#!/bin/sh
# Finding: select_and_scatter float32 jit: wrong NaN for *s of 10 elements or more
# Result 0 should be nan at [8].
set -e
cd "$(dirname "$0")"
iree-compile select_and_scatter-float32-2895.mlir --iree-input-type=stablehlo --iree-hal-target-device=local --iree-hal-local-target-device-backends=llvm-cpu --iree-llvmcpu-target-cpu=host --iree-input-demote-f64-to-f32=false -o select_and_scatter-float32-2895.vmfb
iree-run-module --module=select_and_scatter-float32-2895.vmfb --device=local-task --function=main '--input=10xf32=0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0' '--input=5xf32=0.0 0.0 0.0 0.0 nan'
