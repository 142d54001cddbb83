#!/bin/sh
# Finding: take int32 jit: wrong value
# Result 0 should be 0 at [].
set -e
cd "$(dirname "$0")"
iree-compile take-int32-0191.mlir --iree-input-type=stablehlo --iree-hal-target-device=local --iree-hal-local-target-device-backends=llvm-cpu --iree-llvmcpu-target-cpu=host --iree-input-demote-f64-to-f32=false -o take-int32-0191.vmfb
iree-run-module --module=take-int32-0191.vmfb --device=local-task --function=main '--input=2xi32=0 0' --input=i32=-1
