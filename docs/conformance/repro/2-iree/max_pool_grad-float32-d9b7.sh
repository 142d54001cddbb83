#!/bin/sh
# Finding: max_pool_grad float32 jit: inaccurate
# Result 0 should be 0.0 at [0, 3, 0].
set -e
cd "$(dirname "$0")"
iree-compile max_pool_grad-float32-d9b7.mlir --iree-input-type=stablehlo --iree-hal-target-device=local --iree-hal-local-target-device-backends=llvm-cpu --iree-llvmcpu-target-cpu=host --iree-input-demote-f64-to-f32=false -o max_pool_grad-float32-d9b7.vmfb
iree-run-module --module=max_pool_grad-float32-d9b7.vmfb --device=local-task --function=main '--input=1x4x1xf32=0.0 0.0 0.0 0.0' '--input=1x2x1xf32=0.0 1.0'
