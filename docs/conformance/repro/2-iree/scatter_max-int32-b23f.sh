#!/bin/sh
# Finding: scatter_max int32 jit: crash
set -e
cd "$(dirname "$0")"
iree-compile scatter_max-int32-b23f.mlir --iree-input-type=stablehlo --iree-hal-target-device=local --iree-hal-local-target-device-backends=llvm-cpu --iree-llvmcpu-target-cpu=host --iree-input-demote-f64-to-f32=false -o scatter_max-int32-b23f.vmfb
iree-run-module --module=scatter_max-int32-b23f.vmfb --device=local-task --function=main '--input=1x2x2xi32=0 0 0 -2' '--input=2xi32=-4 0' '--input=2x2x2xi32=48 48 48 48 2 48 48 48'
