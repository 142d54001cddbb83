#!/bin/sh
# Finding: top_k int32 jit: wrong value
# Result 1 should be 0 at [0].
set -e
cd "$(dirname "$0")"
iree-compile top_k-int32-4e2a.mlir --iree-input-type=stablehlo --iree-hal-target-device=local --iree-hal-local-target-device-backends=llvm-cpu --iree-llvmcpu-target-cpu=host --iree-input-demote-f64-to-f32=false -o top_k-int32-4e2a.vmfb
iree-run-module --module=top_k-int32-4e2a.vmfb --device=local-task --function=main '--input=2xi32=0 0'
