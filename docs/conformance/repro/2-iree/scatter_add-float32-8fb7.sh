#!/bin/sh
# Finding: scatter_add float32 jit: crash
set -e
cd "$(dirname "$0")"
iree-compile scatter_add-float32-8fb7.mlir --iree-input-type=stablehlo --iree-hal-target-device=local --iree-hal-local-target-device-backends=llvm-cpu --iree-llvmcpu-target-cpu=host --iree-input-demote-f64-to-f32=false -o scatter_add-float32-8fb7.vmfb
iree-run-module --module=scatter_add-float32-8fb7.vmfb --device=local-task --function=main '--input=2x2xf32=0.0 0.0 0.0 0.0' --input=1xi32=-50 '--input=2x1xf32=0.0 0.0'
