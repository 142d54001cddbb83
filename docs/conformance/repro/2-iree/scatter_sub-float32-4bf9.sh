#!/bin/sh
# Finding: scatter_sub float32 jit: crash
set -e
cd "$(dirname "$0")"
iree-compile scatter_sub-float32-4bf9.mlir --iree-input-type=stablehlo --iree-hal-target-device=local --iree-hal-local-target-device-backends=llvm-cpu --iree-llvmcpu-target-cpu=host --iree-input-demote-f64-to-f32=false -o scatter_sub-float32-4bf9.vmfb
iree-run-module --module=scatter_sub-float32-4bf9.vmfb --device=local-task --function=main --input=1xf32=0.0 --input=1xi32=-2 --input=1xf32=0.0
