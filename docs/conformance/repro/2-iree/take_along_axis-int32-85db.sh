#!/bin/sh
# Finding: take_along_axis int32 jit: wrong value
# Result 0 should be 1 at [0].
set -e
cd "$(dirname "$0")"
iree-compile take_along_axis-int32-85db.mlir --iree-input-type=stablehlo --iree-hal-target-device=local --iree-hal-local-target-device-backends=llvm-cpu --iree-llvmcpu-target-cpu=host --iree-input-demote-f64-to-f32=false -o take_along_axis-int32-85db.vmfb
iree-run-module --module=take_along_axis-int32-85db.vmfb --device=local-task --function=main '--input=2xi32=0 1' --input=1xi32=2
