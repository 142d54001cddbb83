#!/bin/sh
# Finding: segment_sum int32 jit: crash
set -e
cd "$(dirname "$0")"
iree-compile segment_sum-int32-3953.mlir --iree-input-type=stablehlo --iree-hal-target-device=local --iree-hal-local-target-device-backends=llvm-cpu --iree-llvmcpu-target-cpu=host --iree-input-demote-f64-to-f32=false -o segment_sum-int32-3953.vmfb
iree-run-module --module=segment_sum-int32-3953.vmfb --device=local-task --function=main --input=1xi32=0 --input=1xi32=-20
