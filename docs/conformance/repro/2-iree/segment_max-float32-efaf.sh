#!/bin/sh
# Finding: segment_max float32 jit: crash
set -e
cd "$(dirname "$0")"
iree-compile segment_max-float32-efaf.mlir --iree-input-type=stablehlo --iree-hal-target-device=local --iree-hal-local-target-device-backends=llvm-cpu --iree-llvmcpu-target-cpu=host --iree-input-demote-f64-to-f32=false -o segment_max-float32-efaf.vmfb
iree-run-module --module=segment_max-float32-efaf.vmfb --device=local-task --function=main --input=1xf32=0.0 --input=1xi32=20000000
