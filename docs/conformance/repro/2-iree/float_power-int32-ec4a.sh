#!/bin/sh
# Finding: float_power int32 jit: wrong NaN
# Result 0 should be 1.0 at [].
set -e
cd "$(dirname "$0")"
iree-compile float_power-int32-ec4a.mlir --iree-input-type=stablehlo --iree-hal-target-device=local --iree-hal-local-target-device-backends=llvm-cpu --iree-llvmcpu-target-cpu=host --iree-input-demote-f64-to-f32=false -o float_power-int32-ec4a.vmfb
iree-run-module --module=float_power-int32-ec4a.vmfb --device=local-task --function=main --input=i32=0 --input=i32=0
