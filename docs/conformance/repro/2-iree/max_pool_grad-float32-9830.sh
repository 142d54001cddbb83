#!/bin/sh
# Finding: max_pool_grad float32 jit: wrong infinity for *s of 10 elements or more
# Result 0 should be -inf at [0, 8, 0].
set -e
cd "$(dirname "$0")"
iree-compile max_pool_grad-float32-9830.mlir --iree-input-type=stablehlo --iree-hal-target-device=local --iree-hal-local-target-device-backends=llvm-cpu --iree-llvmcpu-target-cpu=host --iree-input-demote-f64-to-f32=false -o max_pool_grad-float32-9830.vmfb
iree-run-module --module=max_pool_grad-float32-9830.vmfb --device=local-task --function=main '--input=1x10x1xf32=0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0' '--input=1x5x1xf32=0.0 0.0 0.0 0.0 -inf'
