#!/bin/sh
# Finding: float_power int32 jit: inaccurate for x >= 7
# Result 0 should be 3.0095665e-37 at [].
set -e
cd "$(dirname "$0")"
iree-compile float_power-int32-a396.mlir --iree-input-type=stablehlo --iree-hal-target-device=local --iree-hal-local-target-device-backends=llvm-cpu --iree-llvmcpu-target-cpu=host --iree-input-demote-f64-to-f32=false -o float_power-int32-a396.vmfb
iree-run-module --module=float_power-int32-a396.vmfb --device=local-task --function=main --input=i32=67 --input=i32=-20
