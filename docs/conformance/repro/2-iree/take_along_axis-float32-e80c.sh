#!/bin/sh
# Finding: take_along_axis float32 jit: inaccurate
# Result 0 should be 0.0 at [0].
set -e
cd "$(dirname "$0")"
iree-compile take_along_axis-float32-e80c.mlir --iree-input-type=stablehlo --iree-hal-target-device=local --iree-hal-local-target-device-backends=llvm-cpu --iree-llvmcpu-target-cpu=host --iree-input-demote-f64-to-f32=false -o take_along_axis-float32-e80c.vmfb
iree-run-module --module=take_along_axis-float32-e80c.vmfb --device=local-task --function=main '--input=2xf32=0.0 0.0' --input=1xi32=-3
