#!/bin/sh
# Finding: digamma float32 jit: inaccurate for 0 < |x| <= 2.1e4
# Result 0 should be 9999.423 at [].
set -e
cd "$(dirname "$0")"
iree-compile digamma-float32-777f.mlir --iree-input-type=stablehlo --iree-hal-target-device=local --iree-hal-local-target-device-backends=llvm-cpu --iree-llvmcpu-target-cpu=host --iree-input-demote-f64-to-f32=false -o digamma-float32-777f.vmfb
iree-run-module --module=digamma-float32-777f.vmfb --device=local-task --function=main --input=f32=-0.0001
