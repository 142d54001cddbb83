#!/bin/sh
# Finding: conv_feature_groups float32 jit: wrong NaN
# Result 0 should be 0.0 at [0, 1, 0, 0].
set -e
cd "$(dirname "$0")"
iree-compile conv_feature_groups-float32-ace2.mlir --iree-input-type=stablehlo --iree-hal-target-device=local --iree-hal-local-target-device-backends=llvm-cpu --iree-llvmcpu-target-cpu=host --iree-input-demote-f64-to-f32=false -o conv_feature_groups-float32-ace2.vmfb
iree-run-module --module=conv_feature_groups-float32-ace2.vmfb --device=local-task --function=main '--input=1x4x1x1xf32=0.0 0.0 nan 0.0' '--input=2x2x1x2xf32=0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0'
