#!/bin/sh
# Finding: gather_by_any_integer int32 jit: crash
set -e
cd "$(dirname "$0")"
iree-compile gather_by_any_integer-int32-b832.mlir --iree-input-type=stablehlo --iree-hal-target-device=local --iree-hal-local-target-device-backends=llvm-cpu --iree-llvmcpu-target-cpu=host --iree-input-demote-f64-to-f32=false -o gather_by_any_integer-int32-b832.vmfb
iree-run-module --module=gather_by_any_integer-int32-b832.vmfb --device=local-task --function=main '--input=2xi32=0 0' --input=1xi32=1000000
