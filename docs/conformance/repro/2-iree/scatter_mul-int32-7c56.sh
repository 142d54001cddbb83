#!/bin/sh
# Finding: scatter_mul int32 jit: crash
set -e
cd "$(dirname "$0")"
iree-compile scatter_mul-int32-7c56.mlir --iree-input-type=stablehlo --iree-hal-target-device=local --iree-hal-local-target-device-backends=llvm-cpu --iree-llvmcpu-target-cpu=host --iree-input-demote-f64-to-f32=false -o scatter_mul-int32-7c56.vmfb
iree-run-module --module=scatter_mul-int32-7c56.vmfb --device=local-task --function=main '--input=1x3xi32=0 0 0' --input=1xi32=3 '--input=1x3xi32=0 0 0'
