#!/bin/sh
# Finding: scatter_add int32 jit: crash
set -e
cd "$(dirname "$0")"
iree-compile scatter_add-int32-95ee.mlir --iree-input-type=stablehlo --iree-hal-target-device=local --iree-hal-local-target-device-backends=llvm-cpu --iree-llvmcpu-target-cpu=host --iree-input-demote-f64-to-f32=false -o scatter_add-int32-95ee.vmfb
iree-run-module --module=scatter_add-int32-95ee.vmfb --device=local-task --function=main --input=1xi32=0 --input=1xi32=500000 --input=1xi32=0
