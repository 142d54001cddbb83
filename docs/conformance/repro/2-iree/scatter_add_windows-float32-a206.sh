#!/bin/sh
# Finding: scatter_add_windows float32 jit: error
set -e
cd "$(dirname "$0")"
iree-compile scatter_add_windows-float32-a206.mlir --iree-input-type=stablehlo --iree-hal-target-device=local --iree-hal-local-target-device-backends=llvm-cpu --iree-llvmcpu-target-cpu=host --iree-input-demote-f64-to-f32=false -o scatter_add_windows-float32-a206.vmfb
iree-run-module --module=scatter_add_windows-float32-a206.vmfb --device=local-task --function=main '--input=2xf32=0.0 0.0' --input=0x1xi32= --input=0x2xf32=
