#!/bin/sh
# Finding: select_and_scatter float32 jit: wrong infinity for *s of 16 elements or more
# Result 0 should be inf at [14].
set -e
cd "$(dirname "$0")"
iree-compile select_and_scatter-float32-3f08.mlir --iree-input-type=stablehlo --iree-hal-target-device=local --iree-hal-local-target-device-backends=llvm-cpu --iree-llvmcpu-target-cpu=host --iree-input-demote-f64-to-f32=false -o select_and_scatter-float32-3f08.vmfb
iree-run-module --module=select_and_scatter-float32-3f08.vmfb --device=local-task --function=main '--input=16xf32=0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0' '--input=8xf32=0.0 0.0 0.0 0.0 0.0 0.0 0.0 inf'
