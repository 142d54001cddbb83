#!/bin/sh
# Finding: scatter_min int32 jit: crash
set -e
cd "$(dirname "$0")"
iree-compile scatter_min-int32-8f45.mlir --iree-input-type=stablehlo --iree-hal-target-device=local --iree-hal-local-target-device-backends=llvm-cpu --iree-llvmcpu-target-cpu=host --iree-input-demote-f64-to-f32=false -o scatter_min-int32-8f45.vmfb
iree-run-module --module=scatter_min-int32-8f45.vmfb --device=local-task --function=main --input=1xi32=0 --input=1xi32=-2 --input=1xi32=0
