#!/bin/sh
# Finding: scatter_min float32 jit: crash
set -e
cd "$(dirname "$0")"
iree-compile scatter_min-float32-8806.mlir --iree-input-type=stablehlo --iree-hal-target-device=local --iree-hal-local-target-device-backends=llvm-cpu --iree-llvmcpu-target-cpu=host --iree-input-demote-f64-to-f32=false -o scatter_min-float32-8806.vmfb
iree-run-module --module=scatter_min-float32-8806.vmfb --device=local-task --function=main --input=1xf32=0.0 --input=1xi32=10 --input=1xf32=0.0
