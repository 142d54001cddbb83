#!/bin/sh
# Finding: max_pool_grad float32 jit: wrong NaN
# Result 0 should be nan at [0, 2, 0].
set -e
cd "$(dirname "$0")"
iree-compile max_pool_grad-float32-fa93.mlir --iree-input-type=stablehlo --iree-hal-target-device=local --iree-hal-local-target-device-backends=llvm-cpu --iree-llvmcpu-target-cpu=host --iree-input-demote-f64-to-f32=false -o max_pool_grad-float32-fa93.vmfb
iree-run-module --module=max_pool_grad-float32-fa93.vmfb --device=local-task --function=main '--input=1x4x1xf32=0.0 0.0 0.0 0.0' '--input=1x2x1xf32=0.0 nan'
