#!/bin/sh
# Finding: scatter_sub int32 jit: wrong value for k >= 7
# Result 0 should be 0 at [1, 0].
set -e
cd "$(dirname "$0")"
iree-compile scatter_sub-int32-e917.mlir --iree-input-type=stablehlo --iree-hal-target-device=local --iree-hal-local-target-device-backends=llvm-cpu --iree-llvmcpu-target-cpu=host --iree-input-demote-f64-to-f32=false -o scatter_sub-int32-e917.vmfb
iree-run-module --module=scatter_sub-int32-e917.vmfb --device=local-task --function=main '--input=2x2xi32=0 0 0 0' '--input=7xi32=0 0 -4 0 0 0 0' '--input=2x7xi32=0 0 0 0 0 0 0 0 0 1 0 0 0 0'
