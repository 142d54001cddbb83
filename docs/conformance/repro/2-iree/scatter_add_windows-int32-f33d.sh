#!/bin/sh
# Finding: scatter_add_windows int32 jit: error
set -e
cd "$(dirname "$0")"
iree-compile scatter_add_windows-int32-f33d.mlir --iree-input-type=stablehlo --iree-hal-target-device=local --iree-hal-local-target-device-backends=llvm-cpu --iree-llvmcpu-target-cpu=host --iree-input-demote-f64-to-f32=false -o scatter_add_windows-int32-f33d.vmfb
iree-run-module --module=scatter_add_windows-int32-f33d.vmfb --device=local-task --function=main --input=1x1xi32=0 --input=0x2xi32= --input=0x1x1xi32=
