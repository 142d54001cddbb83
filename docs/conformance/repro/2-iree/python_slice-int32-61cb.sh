#!/bin/sh
# Finding: python_slice int32 jit: error
set -e
cd "$(dirname "$0")"
iree-compile python_slice-int32-61cb.mlir --iree-input-type=stablehlo --iree-hal-target-device=local --iree-hal-local-target-device-backends=llvm-cpu --iree-llvmcpu-target-cpu=host --iree-input-demote-f64-to-f32=false -o python_slice-int32-61cb.vmfb
iree-run-module --module=python_slice-int32-61cb.vmfb --device=local-task --function=main '--input=4xi32=0 0 0 0'
