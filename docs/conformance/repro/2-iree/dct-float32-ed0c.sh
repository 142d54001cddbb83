#!/bin/sh
# Finding: dct float32 jit: error
set -e
cd "$(dirname "$0")"
iree-compile dct-float32-ed0c.mlir --iree-input-type=stablehlo --iree-hal-target-device=local --iree-hal-local-target-device-backends=llvm-cpu --iree-llvmcpu-target-cpu=host --iree-input-demote-f64-to-f32=false -o dct-float32-ed0c.vmfb
iree-run-module --module=dct-float32-ed0c.vmfb --device=local-task --function=main '--input=4xf32=0.0 0.0 0.0 0.0'
