#!/bin/sh
# Finding: idct float32 jit: error
set -e
cd "$(dirname "$0")"
iree-compile idct-float32-a600.mlir --iree-input-type=stablehlo --iree-hal-target-device=local --iree-hal-local-target-device-backends=llvm-cpu --iree-llvmcpu-target-cpu=host --iree-input-demote-f64-to-f32=false -o idct-float32-a600.vmfb
iree-run-module --module=idct-float32-a600.vmfb --device=local-task --function=main '--input=2x2xf32=0.0 0.0 0.0 0.0'
