#!/bin/sh
# Finding: select_and_scatter float32 jit: error
set -e
cd "$(dirname "$0")"
iree-compile select_and_scatter-float32-8f7f.mlir --iree-input-type=stablehlo --iree-hal-target-device=local --iree-hal-local-target-device-backends=llvm-cpu --iree-llvmcpu-target-cpu=host --iree-input-demote-f64-to-f32=false -o select_and_scatter-float32-8f7f.vmfb
iree-run-module --module=select_and_scatter-float32-8f7f.vmfb --device=local-task --function=main '--input=3xf32=0.0 0.0 0.0' --input=1xf32=0.0
