#!/bin/sh
# Finding: gather_batched float32 jit: crash
set -e
cd "$(dirname "$0")"
iree-compile gather_batched-float32-e858.mlir --iree-input-type=stablehlo --iree-hal-target-device=local --iree-hal-local-target-device-backends=llvm-cpu --iree-llvmcpu-target-cpu=host --iree-input-demote-f64-to-f32=false -o gather_batched-float32-e858.vmfb
iree-run-module --module=gather_batched-float32-e858.vmfb --device=local-task --function=main '--input=2x1x1xf32=0.0 0.0' --input=1x1x1xi32=1000000
