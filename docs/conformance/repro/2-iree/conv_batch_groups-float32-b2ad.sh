#!/bin/sh
# Finding: conv_batch_groups float32 jit: wrong NaN
# Result 0 should be 0.0 at [0, 2, 0, 0].
set -e
cd "$(dirname "$0")"
iree-compile conv_batch_groups-float32-b2ad.mlir --iree-input-type=stablehlo --iree-hal-target-device=local --iree-hal-local-target-device-backends=llvm-cpu --iree-llvmcpu-target-cpu=host --iree-input-demote-f64-to-f32=false -o conv_batch_groups-float32-b2ad.vmfb
iree-run-module --module=conv_batch_groups-float32-b2ad.vmfb --device=local-task --function=main '--input=6x1x1x1xf32=0.0 0.0 0.0 0.0 inf 0.0' '--input=3x1x1x2xf32=0.0 0.0 0.0 0.0 0.0 0.0'
