#!/bin/sh
# Finding: batch_matmul float32 jit: crash
set -e
cd "$(dirname "$0")"
iree-compile batch_matmul-float32-1567.mlir --iree-input-type=stablehlo --iree-hal-target-device=local --iree-hal-local-target-device-backends=llvm-cpu --iree-llvmcpu-target-cpu=host --iree-input-demote-f64-to-f32=false -o batch_matmul-float32-1567.vmfb
iree-run-module --module=batch_matmul-float32-1567.vmfb --device=local-task --function=main --input=1x0xf32= --input=0x1xf32=
