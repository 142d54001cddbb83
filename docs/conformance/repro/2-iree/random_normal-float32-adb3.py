# Finding: random_normal float32 jit: inaccurate
# Seen with IREE 3.14.0, jax 0.10.2, jaxlib 0.10.2, Python 3.11.7, Linux x86_64, llvm-cpu (local-task).
# iree-compile random_normal-float32-adb3.mlir --iree-input-type=stablehlo --iree-hal-target-device=local --iree-hal-local-target-device-backends=llvm-cpu --iree-llvmcpu-target-cpu=host --iree-input-demote-f64-to-f32=false -o random_normal-float32-adb3.vmfb
# iree-run-module --module=random_normal-float32-adb3.vmfb --device=local-task --function=main '--input=2xui32=0 2'
import sys
import numpy as np
import ml_dtypes

# The module is JAX's lowering of:
# def kernel(key):
#     dtype = np.dtype('float32')
#     rows = 4
#     columns = 85
#     return jax.random.normal(keys.wrap(key), (rows, columns), dtype)
# 
# run = jax.jit(kernel)
MODULE = r'''
module @jit_kernel attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<2xui32>) -> (tensor<4x85xf32> {jax.result_info = "result[0]"}) {
    %0 = call @_normal(%arg0) : (tensor<2xui32>) -> tensor<4x85xf32>
    return %0 : tensor<4x85xf32>
  }
  func.func private @_normal(%arg0: tensor<2xui32>) -> tensor<4x85xf32> {
    %0 = call @_normal_real(%arg0) : (tensor<2xui32>) -> tensor<4x85xf32>
    return %0 : tensor<4x85xf32>
  }
  func.func private @_normal_real(%arg0: tensor<2xui32>) -> tensor<4x85xf32> {
    %cst = stablehlo.constant dense<-0.99999994> : tensor<f32>
    %cst_0 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %0 = call @_uniform(%arg0, %cst, %cst_0) : (tensor<2xui32>, tensor<f32>, tensor<f32>) -> tensor<4x85xf32>
    %1 = chlo.erf_inv %0 : tensor<4x85xf32> -> tensor<4x85xf32>
    %cst_1 = stablehlo.constant dense<1.41421354> : tensor<f32>
    %2 = stablehlo.broadcast_in_dim %cst_1, dims = [] : (tensor<f32>) -> tensor<4x85xf32>
    %3 = stablehlo.multiply %2, %1 : tensor<4x85xf32>
    return %3 : tensor<4x85xf32>
  }
  func.func private @_uniform(%arg0: tensor<2xui32>, %arg1: tensor<f32>, %arg2: tensor<f32>) -> tensor<4x85xf32> {
    %0 = stablehlo.broadcast_in_dim %arg1, dims = [] : (tensor<f32>) -> tensor<1x1xf32>
    %1 = stablehlo.broadcast_in_dim %arg2, dims = [] : (tensor<f32>) -> tensor<1x1xf32>
    %2 = stablehlo.slice %arg0 [0:1] : (tensor<2xui32>) -> tensor<1xui32>
    %3 = stablehlo.reshape %2 : (tensor<1xui32>) -> tensor<ui32>
    %4 = stablehlo.slice %arg0 [1:2] : (tensor<2xui32>) -> tensor<1xui32>
    %5 = stablehlo.reshape %4 : (tensor<1xui32>) -> tensor<ui32>
    %6 = stablehlo.iota dim = 0 : tensor<4x85xui64>
    %7 = stablehlo.iota dim = 1 : tensor<4x85xui64>
    %c = stablehlo.constant dense<85> : tensor<ui64>
    %8 = stablehlo.broadcast_in_dim %c, dims = [] : (tensor<ui64>) -> tensor<4x85xui64>
    %9 = stablehlo.multiply %8, %6 : tensor<4x85xui64>
    %c_0 = stablehlo.constant dense<1> : tensor<ui64>
    %10 = stablehlo.broadcast_in_dim %c_0, dims = [] : (tensor<ui64>) -> tensor<4x85xui64>
    %11 = stablehlo.multiply %10, %7 : tensor<4x85xui64>
    %12 = stablehlo.add %9, %11 : tensor<4x85xui64>
    %c_1 = stablehlo.constant dense<32> : tensor<ui64>
    %13 = stablehlo.broadcast_in_dim %c_1, dims = [] : (tensor<ui64>) -> tensor<4x85xui64>
    %14 = stablehlo.shift_right_logical %12, %13 : tensor<4x85xui64>
    %15 = stablehlo.convert %12 : (tensor<4x85xui64>) -> tensor<4x85xui32>
    %16 = stablehlo.convert %14 : (tensor<4x85xui64>) -> tensor<4x85xui32>
    %17:2 = call @threefry2x32(%3, %5, %16, %15) : (tensor<ui32>, tensor<ui32>, tensor<4x85xui32>, tensor<4x85xui32>) -> (tensor<4x85xui32>, tensor<4x85xui32>)
    %18 = stablehlo.xor %17#0, %17#1 : tensor<4x85xui32>
    %c_2 = stablehlo.constant dense<9> : tensor<ui32>
    %19 = stablehlo.broadcast_in_dim %c_2, dims = [] : (tensor<ui32>) -> tensor<4x85xui32>
    %20 = stablehlo.shift_right_logical %18, %19 : tensor<4x85xui32>
    %c_3 = stablehlo.constant dense<1065353216> : tensor<ui32>
    %21 = stablehlo.broadcast_in_dim %c_3, dims = [] : (tensor<ui32>) -> tensor<4x85xui32>
    %22 = stablehlo.or %20, %21 : tensor<4x85xui32>
    %23 = stablehlo.bitcast_convert %22 : (tensor<4x85xui32>) -> tensor<4x85xf32>
    %cst = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %24 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<4x85xf32>
    %25 = stablehlo.subtract %23, %24 : tensor<4x85xf32>
    %26 = stablehlo.subtract %1, %0 : tensor<1x1xf32>
    %27 = stablehlo.broadcast_in_dim %26, dims = [0, 1] : (tensor<1x1xf32>) -> tensor<4x85xf32>
    %28 = stablehlo.multiply %25, %27 : tensor<4x85xf32>
    %29 = stablehlo.broadcast_in_dim %0, dims = [0, 1] : (tensor<1x1xf32>) -> tensor<4x85xf32>
    %30 = stablehlo.add %28, %29 : tensor<4x85xf32>
    %31 = stablehlo.broadcast_in_dim %0, dims = [0, 1] : (tensor<1x1xf32>) -> tensor<4x85xf32>
    %32 = stablehlo.maximum %31, %30 : tensor<4x85xf32>
    return %32 : tensor<4x85xf32>
  }
  func.func private @threefry2x32(%arg0: tensor<ui32>, %arg1: tensor<ui32>, %arg2: tensor<4x85xui32>, %arg3: tensor<4x85xui32>) -> (tensor<4x85xui32>, tensor<4x85xui32>) {
    %0 = stablehlo.xor %arg0, %arg1 : tensor<ui32>
    %c = stablehlo.constant dense<466688986> : tensor<ui32>
    %1 = stablehlo.xor %0, %c : tensor<ui32>
    %2 = stablehlo.broadcast_in_dim %arg0, dims = [] : (tensor<ui32>) -> tensor<4x85xui32>
    %3 = stablehlo.add %arg2, %2 : tensor<4x85xui32>
    %4 = stablehlo.broadcast_in_dim %arg1, dims = [] : (tensor<ui32>) -> tensor<4x85xui32>
    %5 = stablehlo.add %arg3, %4 : tensor<4x85xui32>
    %6 = stablehlo.add %3, %5 : tensor<4x85xui32>
    %c_0 = stablehlo.constant dense<13> : tensor<ui32>
    %7 = stablehlo.broadcast_in_dim %c_0, dims = [] : (tensor<ui32>) -> tensor<4x85xui32>
    %8 = stablehlo.shift_left %5, %7 : tensor<4x85xui32>
    %c_1 = stablehlo.constant dense<19> : tensor<ui32>
    %9 = stablehlo.broadcast_in_dim %c_1, dims = [] : (tensor<ui32>) -> tensor<4x85xui32>
    %10 = stablehlo.shift_right_logical %5, %9 : tensor<4x85xui32>
    %11 = stablehlo.or %8, %10 : tensor<4x85xui32>
    %12 = stablehlo.xor %6, %11 : tensor<4x85xui32>
    %13 = stablehlo.add %6, %12 : tensor<4x85xui32>
    %c_2 = stablehlo.constant dense<15> : tensor<ui32>
    %14 = stablehlo.broadcast_in_dim %c_2, dims = [] : (tensor<ui32>) -> tensor<4x85xui32>
    %15 = stablehlo.shift_left %12, %14 : tensor<4x85xui32>
    %c_3 = stablehlo.constant dense<17> : tensor<ui32>
    %16 = stablehlo.broadcast_in_dim %c_3, dims = [] : (tensor<ui32>) -> tensor<4x85xui32>
    %17 = stablehlo.shift_right_logical %12, %16 : tensor<4x85xui32>
    %18 = stablehlo.or %15, %17 : tensor<4x85xui32>
    %19 = stablehlo.xor %13, %18 : tensor<4x85xui32>
    %20 = stablehlo.add %13, %19 : tensor<4x85xui32>
    %c_4 = stablehlo.constant dense<26> : tensor<ui32>
    %21 = stablehlo.broadcast_in_dim %c_4, dims = [] : (tensor<ui32>) -> tensor<4x85xui32>
    %22 = stablehlo.shift_left %19, %21 : tensor<4x85xui32>
    %c_5 = stablehlo.constant dense<6> : tensor<ui32>
    %23 = stablehlo.broadcast_in_dim %c_5, dims = [] : (tensor<ui32>) -> tensor<4x85xui32>
    %24 = stablehlo.shift_right_logical %19, %23 : tensor<4x85xui32>
    %25 = stablehlo.or %22, %24 : tensor<4x85xui32>
    %26 = stablehlo.xor %20, %25 : tensor<4x85xui32>
    %27 = stablehlo.add %20, %26 : tensor<4x85xui32>
    %c_6 = stablehlo.constant dense<6> : tensor<ui32>
    %28 = stablehlo.broadcast_in_dim %c_6, dims = [] : (tensor<ui32>) -> tensor<4x85xui32>
    %29 = stablehlo.shift_left %26, %28 : tensor<4x85xui32>
    %c_7 = stablehlo.constant dense<26> : tensor<ui32>
    %30 = stablehlo.broadcast_in_dim %c_7, dims = [] : (tensor<ui32>) -> tensor<4x85xui32>
    %31 = stablehlo.shift_right_logical %26, %30 : tensor<4x85xui32>
    %32 = stablehlo.or %29, %31 : tensor<4x85xui32>
    %33 = stablehlo.xor %27, %32 : tensor<4x85xui32>
    %34 = stablehlo.broadcast_in_dim %arg1, dims = [] : (tensor<ui32>) -> tensor<4x85xui32>
    %35 = stablehlo.add %27, %34 : tensor<4x85xui32>
    %36 = stablehlo.broadcast_in_dim %1, dims = [] : (tensor<ui32>) -> tensor<4x85xui32>
    %37 = stablehlo.add %33, %36 : tensor<4x85xui32>
    %c_8 = stablehlo.constant dense<1> : tensor<ui32>
    %38 = stablehlo.broadcast_in_dim %c_8, dims = [] : (tensor<ui32>) -> tensor<4x85xui32>
    %39 = stablehlo.add %37, %38 : tensor<4x85xui32>
    %40 = stablehlo.add %35, %39 : tensor<4x85xui32>
    %c_9 = stablehlo.constant dense<17> : tensor<ui32>
    %41 = stablehlo.broadcast_in_dim %c_9, dims = [] : (tensor<ui32>) -> tensor<4x85xui32>
    %42 = stablehlo.shift_left %39, %41 : tensor<4x85xui32>
    %c_10 = stablehlo.constant dense<15> : tensor<ui32>
    %43 = stablehlo.broadcast_in_dim %c_10, dims = [] : (tensor<ui32>) -> tensor<4x85xui32>
    %44 = stablehlo.shift_right_logical %39, %43 : tensor<4x85xui32>
    %45 = stablehlo.or %42, %44 : tensor<4x85xui32>
    %46 = stablehlo.xor %40, %45 : tensor<4x85xui32>
    %47 = stablehlo.add %40, %46 : tensor<4x85xui32>
    %c_11 = stablehlo.constant dense<29> : tensor<ui32>
    %48 = stablehlo.broadcast_in_dim %c_11, dims = [] : (tensor<ui32>) -> tensor<4x85xui32>
    %49 = stablehlo.shift_left %46, %48 : tensor<4x85xui32>
    %c_12 = stablehlo.constant dense<3> : tensor<ui32>
    %50 = stablehlo.broadcast_in_dim %c_12, dims = [] : (tensor<ui32>) -> tensor<4x85xui32>
    %51 = stablehlo.shift_right_logical %46, %50 : tensor<4x85xui32>
    %52 = stablehlo.or %49, %51 : tensor<4x85xui32>
    %53 = stablehlo.xor %47, %52 : tensor<4x85xui32>
    %54 = stablehlo.add %47, %53 : tensor<4x85xui32>
    %c_13 = stablehlo.constant dense<16> : tensor<ui32>
    %55 = stablehlo.broadcast_in_dim %c_13, dims = [] : (tensor<ui32>) -> tensor<4x85xui32>
    %56 = stablehlo.shift_left %53, %55 : tensor<4x85xui32>
    %c_14 = stablehlo.constant dense<16> : tensor<ui32>
    %57 = stablehlo.broadcast_in_dim %c_14, dims = [] : (tensor<ui32>) -> tensor<4x85xui32>
    %58 = stablehlo.shift_right_logical %53, %57 : tensor<4x85xui32>
    %59 = stablehlo.or %56, %58 : tensor<4x85xui32>
    %60 = stablehlo.xor %54, %59 : tensor<4x85xui32>
    %61 = stablehlo.add %54, %60 : tensor<4x85xui32>
    %c_15 = stablehlo.constant dense<24> : tensor<ui32>
    %62 = stablehlo.broadcast_in_dim %c_15, dims = [] : (tensor<ui32>) -> tensor<4x85xui32>
    %63 = stablehlo.shift_left %60, %62 : tensor<4x85xui32>
    %c_16 = stablehlo.constant dense<8> : tensor<ui32>
    %64 = stablehlo.broadcast_in_dim %c_16, dims = [] : (tensor<ui32>) -> tensor<4x85xui32>
    %65 = stablehlo.shift_right_logical %60, %64 : tensor<4x85xui32>
    %66 = stablehlo.or %63, %65 : tensor<4x85xui32>
    %67 = stablehlo.xor %61, %66 : tensor<4x85xui32>
    %68 = stablehlo.broadcast_in_dim %1, dims = [] : (tensor<ui32>) -> tensor<4x85xui32>
    %69 = stablehlo.add %61, %68 : tensor<4x85xui32>
    %70 = stablehlo.broadcast_in_dim %arg0, dims = [] : (tensor<ui32>) -> tensor<4x85xui32>
    %71 = stablehlo.add %67, %70 : tensor<4x85xui32>
    %c_17 = stablehlo.constant dense<2> : tensor<ui32>
    %72 = stablehlo.broadcast_in_dim %c_17, dims = [] : (tensor<ui32>) -> tensor<4x85xui32>
    %73 = stablehlo.add %71, %72 : tensor<4x85xui32>
    %74 = stablehlo.add %69, %73 : tensor<4x85xui32>
    %c_18 = stablehlo.constant dense<13> : tensor<ui32>
    %75 = stablehlo.broadcast_in_dim %c_18, dims = [] : (tensor<ui32>) -> tensor<4x85xui32>
    %76 = stablehlo.shift_left %73, %75 : tensor<4x85xui32>
    %c_19 = stablehlo.constant dense<19> : tensor<ui32>
    %77 = stablehlo.broadcast_in_dim %c_19, dims = [] : (tensor<ui32>) -> tensor<4x85xui32>
    %78 = stablehlo.shift_right_logical %73, %77 : tensor<4x85xui32>
    %79 = stablehlo.or %76, %78 : tensor<4x85xui32>
    %80 = stablehlo.xor %74, %79 : tensor<4x85xui32>
    %81 = stablehlo.add %74, %80 : tensor<4x85xui32>
    %c_20 = stablehlo.constant dense<15> : tensor<ui32>
    %82 = stablehlo.broadcast_in_dim %c_20, dims = [] : (tensor<ui32>) -> tensor<4x85xui32>
    %83 = stablehlo.shift_left %80, %82 : tensor<4x85xui32>
    %c_21 = stablehlo.constant dense<17> : tensor<ui32>
    %84 = stablehlo.broadcast_in_dim %c_21, dims = [] : (tensor<ui32>) -> tensor<4x85xui32>
    %85 = stablehlo.shift_right_logical %80, %84 : tensor<4x85xui32>
    %86 = stablehlo.or %83, %85 : tensor<4x85xui32>
    %87 = stablehlo.xor %81, %86 : tensor<4x85xui32>
    %88 = stablehlo.add %81, %87 : tensor<4x85xui32>
    %c_22 = stablehlo.constant dense<26> : tensor<ui32>
    %89 = stablehlo.broadcast_in_dim %c_22, dims = [] : (tensor<ui32>) -> tensor<4x85xui32>
    %90 = stablehlo.shift_left %87, %89 : tensor<4x85xui32>
    %c_23 = stablehlo.constant dense<6> : tensor<ui32>
    %91 = stablehlo.broadcast_in_dim %c_23, dims = [] : (tensor<ui32>) -> tensor<4x85xui32>
    %92 = stablehlo.shift_right_logical %87, %91 : tensor<4x85xui32>
    %93 = stablehlo.or %90, %92 : tensor<4x85xui32>
    %94 = stablehlo.xor %88, %93 : tensor<4x85xui32>
    %95 = stablehlo.add %88, %94 : tensor<4x85xui32>
    %c_24 = stablehlo.constant dense<6> : tensor<ui32>
    %96 = stablehlo.broadcast_in_dim %c_24, dims = [] : (tensor<ui32>) -> tensor<4x85xui32>
    %97 = stablehlo.shift_left %94, %96 : tensor<4x85xui32>
    %c_25 = stablehlo.constant dense<26> : tensor<ui32>
    %98 = stablehlo.broadcast_in_dim %c_25, dims = [] : (tensor<ui32>) -> tensor<4x85xui32>
    %99 = stablehlo.shift_right_logical %94, %98 : tensor<4x85xui32>
    %100 = stablehlo.or %97, %99 : tensor<4x85xui32>
    %101 = stablehlo.xor %95, %100 : tensor<4x85xui32>
    %102 = stablehlo.broadcast_in_dim %arg0, dims = [] : (tensor<ui32>) -> tensor<4x85xui32>
    %103 = stablehlo.add %95, %102 : tensor<4x85xui32>
    %104 = stablehlo.broadcast_in_dim %arg1, dims = [] : (tensor<ui32>) -> tensor<4x85xui32>
    %105 = stablehlo.add %101, %104 : tensor<4x85xui32>
    %c_26 = stablehlo.constant dense<3> : tensor<ui32>
    %106 = stablehlo.broadcast_in_dim %c_26, dims = [] : (tensor<ui32>) -> tensor<4x85xui32>
    %107 = stablehlo.add %105, %106 : tensor<4x85xui32>
    %108 = stablehlo.add %103, %107 : tensor<4x85xui32>
    %c_27 = stablehlo.constant dense<17> : tensor<ui32>
    %109 = stablehlo.broadcast_in_dim %c_27, dims = [] : (tensor<ui32>) -> tensor<4x85xui32>
    %110 = stablehlo.shift_left %107, %109 : tensor<4x85xui32>
    %c_28 = stablehlo.constant dense<15> : tensor<ui32>
    %111 = stablehlo.broadcast_in_dim %c_28, dims = [] : (tensor<ui32>) -> tensor<4x85xui32>
    %112 = stablehlo.shift_right_logical %107, %111 : tensor<4x85xui32>
    %113 = stablehlo.or %110, %112 : tensor<4x85xui32>
    %114 = stablehlo.xor %108, %113 : tensor<4x85xui32>
    %115 = stablehlo.add %108, %114 : tensor<4x85xui32>
    %c_29 = stablehlo.constant dense<29> : tensor<ui32>
    %116 = stablehlo.broadcast_in_dim %c_29, dims = [] : (tensor<ui32>) -> tensor<4x85xui32>
    %117 = stablehlo.shift_left %114, %116 : tensor<4x85xui32>
    %c_30 = stablehlo.constant dense<3> : tensor<ui32>
    %118 = stablehlo.broadcast_in_dim %c_30, dims = [] : (tensor<ui32>) -> tensor<4x85xui32>
    %119 = stablehlo.shift_right_logical %114, %118 : tensor<4x85xui32>
    %120 = stablehlo.or %117, %119 : tensor<4x85xui32>
    %121 = stablehlo.xor %115, %120 : tensor<4x85xui32>
    %122 = stablehlo.add %115, %121 : tensor<4x85xui32>
    %c_31 = stablehlo.constant dense<16> : tensor<ui32>
    %123 = stablehlo.broadcast_in_dim %c_31, dims = [] : (tensor<ui32>) -> tensor<4x85xui32>
    %124 = stablehlo.shift_left %121, %123 : tensor<4x85xui32>
    %c_32 = stablehlo.constant dense<16> : tensor<ui32>
    %125 = stablehlo.broadcast_in_dim %c_32, dims = [] : (tensor<ui32>) -> tensor<4x85xui32>
    %126 = stablehlo.shift_right_logical %121, %125 : tensor<4x85xui32>
    %127 = stablehlo.or %124, %126 : tensor<4x85xui32>
    %128 = stablehlo.xor %122, %127 : tensor<4x85xui32>
    %129 = stablehlo.add %122, %128 : tensor<4x85xui32>
    %c_33 = stablehlo.constant dense<24> : tensor<ui32>
    %130 = stablehlo.broadcast_in_dim %c_33, dims = [] : (tensor<ui32>) -> tensor<4x85xui32>
    %131 = stablehlo.shift_left %128, %130 : tensor<4x85xui32>
    %c_34 = stablehlo.constant dense<8> : tensor<ui32>
    %132 = stablehlo.broadcast_in_dim %c_34, dims = [] : (tensor<ui32>) -> tensor<4x85xui32>
    %133 = stablehlo.shift_right_logical %128, %132 : tensor<4x85xui32>
    %134 = stablehlo.or %131, %133 : tensor<4x85xui32>
    %135 = stablehlo.xor %129, %134 : tensor<4x85xui32>
    %136 = stablehlo.broadcast_in_dim %arg1, dims = [] : (tensor<ui32>) -> tensor<4x85xui32>
    %137 = stablehlo.add %129, %136 : tensor<4x85xui32>
    %138 = stablehlo.broadcast_in_dim %1, dims = [] : (tensor<ui32>) -> tensor<4x85xui32>
    %139 = stablehlo.add %135, %138 : tensor<4x85xui32>
    %c_35 = stablehlo.constant dense<4> : tensor<ui32>
    %140 = stablehlo.broadcast_in_dim %c_35, dims = [] : (tensor<ui32>) -> tensor<4x85xui32>
    %141 = stablehlo.add %139, %140 : tensor<4x85xui32>
    %142 = stablehlo.add %137, %141 : tensor<4x85xui32>
    %c_36 = stablehlo.constant dense<13> : tensor<ui32>
    %143 = stablehlo.broadcast_in_dim %c_36, dims = [] : (tensor<ui32>) -> tensor<4x85xui32>
    %144 = stablehlo.shift_left %141, %143 : tensor<4x85xui32>
    %c_37 = stablehlo.constant dense<19> : tensor<ui32>
    %145 = stablehlo.broadcast_in_dim %c_37, dims = [] : (tensor<ui32>) -> tensor<4x85xui32>
    %146 = stablehlo.shift_right_logical %141, %145 : tensor<4x85xui32>
    %147 = stablehlo.or %144, %146 : tensor<4x85xui32>
    %148 = stablehlo.xor %142, %147 : tensor<4x85xui32>
    %149 = stablehlo.add %142, %148 : tensor<4x85xui32>
    %c_38 = stablehlo.constant dense<15> : tensor<ui32>
    %150 = stablehlo.broadcast_in_dim %c_38, dims = [] : (tensor<ui32>) -> tensor<4x85xui32>
    %151 = stablehlo.shift_left %148, %150 : tensor<4x85xui32>
    %c_39 = stablehlo.constant dense<17> : tensor<ui32>
    %152 = stablehlo.broadcast_in_dim %c_39, dims = [] : (tensor<ui32>) -> tensor<4x85xui32>
    %153 = stablehlo.shift_right_logical %148, %152 : tensor<4x85xui32>
    %154 = stablehlo.or %151, %153 : tensor<4x85xui32>
    %155 = stablehlo.xor %149, %154 : tensor<4x85xui32>
    %156 = stablehlo.add %149, %155 : tensor<4x85xui32>
    %c_40 = stablehlo.constant dense<26> : tensor<ui32>
    %157 = stablehlo.broadcast_in_dim %c_40, dims = [] : (tensor<ui32>) -> tensor<4x85xui32>
    %158 = stablehlo.shift_left %155, %157 : tensor<4x85xui32>
    %c_41 = stablehlo.constant dense<6> : tensor<ui32>
    %159 = stablehlo.broadcast_in_dim %c_41, dims = [] : (tensor<ui32>) -> tensor<4x85xui32>
    %160 = stablehlo.shift_right_logical %155, %159 : tensor<4x85xui32>
    %161 = stablehlo.or %158, %160 : tensor<4x85xui32>
    %162 = stablehlo.xor %156, %161 : tensor<4x85xui32>
    %163 = stablehlo.add %156, %162 : tensor<4x85xui32>
    %c_42 = stablehlo.constant dense<6> : tensor<ui32>
    %164 = stablehlo.broadcast_in_dim %c_42, dims = [] : (tensor<ui32>) -> tensor<4x85xui32>
    %165 = stablehlo.shift_left %162, %164 : tensor<4x85xui32>
    %c_43 = stablehlo.constant dense<26> : tensor<ui32>
    %166 = stablehlo.broadcast_in_dim %c_43, dims = [] : (tensor<ui32>) -> tensor<4x85xui32>
    %167 = stablehlo.shift_right_logical %162, %166 : tensor<4x85xui32>
    %168 = stablehlo.or %165, %167 : tensor<4x85xui32>
    %169 = stablehlo.xor %163, %168 : tensor<4x85xui32>
    %170 = stablehlo.broadcast_in_dim %1, dims = [] : (tensor<ui32>) -> tensor<4x85xui32>
    %171 = stablehlo.add %163, %170 : tensor<4x85xui32>
    %172 = stablehlo.broadcast_in_dim %arg0, dims = [] : (tensor<ui32>) -> tensor<4x85xui32>
    %173 = stablehlo.add %169, %172 : tensor<4x85xui32>
    %c_44 = stablehlo.constant dense<5> : tensor<ui32>
    %174 = stablehlo.broadcast_in_dim %c_44, dims = [] : (tensor<ui32>) -> tensor<4x85xui32>
    %175 = stablehlo.add %173, %174 : tensor<4x85xui32>
    return %171, %175 : tensor<4x85xui32>, tensor<4x85xui32>
  }
}
'''
import os, subprocess, tempfile
os.environ["PATH"] = os.path.dirname(sys.executable) + os.pathsep + os.environ["PATH"]

def run(*inputs):
    with tempfile.TemporaryDirectory() as folder:
        def call(*words, **options):
            if subprocess.run(words, cwd=folder, **options).returncode:
                sys.exit(f"{words[0]} failed")

        call("iree-compile", "-", *['--iree-input-type=stablehlo', '--iree-hal-target-device=local', '--iree-hal-local-target-device-backends=llvm-cpu', '--iree-llvmcpu-target-cpu=host', '--iree-input-demote-f64-to-f32=false'], "-o", "module.vmfb", input=MODULE.encode())
        for index in (0,):
            inputs[index].tofile(f"{folder}/input{index}.bin")
        call("iree-run-module", *['--module=module.vmfb', '--device=local-task', '--function=main', '--input=2xui32=@input0.bin', '--output=@output0.bin'])
        read = lambda i, dtype, shape: np.fromfile(f"{folder}/output{i}.bin", dtype).reshape(shape)
        return [read(index, *kind) for index, kind in enumerate((('float32', (4, 85)),))]

inputs = [
    np.array([0, 2], 'uint32'),  # key
]
outputs = run(*inputs)
got = float(outputs[0][3, 84])
expected = -3.7760684641384383  # from the NumPy reference
print("expected", expected, "got", got)
sys.exit(0 if abs(got - expected) <= 3.93e-06 else 1)
