# Finding: inv float32 jit: crash
# Seen with interpreter 1.17.0, jax 0.10.2, jaxlib 0.10.2, Python 3.11.7, Linux x86_64, cpu.
import sys
import numpy as np
import ml_dtypes

# The module is JAX's lowering of:
# def kernel(a):
#     return jnp.linalg.inv(a)
# 
# run = jax.jit(kernel)
MODULE = r'''
module @jit_kernel attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<2x1x1xf32>) -> (tensor<2x1x1xf32> {jax.result_info = "result[0]"}) {
    %0 = call @inv(%arg0) : (tensor<2x1x1xf32>) -> tensor<2x1x1xf32>
    return %0 : tensor<2x1x1xf32>
  }
  func.func private @inv(%arg0: tensor<2x1x1xf32>) -> tensor<2x1x1xf32> {
    %0 = stablehlo.iota dim = 0 : tensor<1x1xi32>
    %1 = stablehlo.iota dim = 1 : tensor<1x1xi32>
    %c = stablehlo.constant dense<0> : tensor<i32>
    %2 = stablehlo.broadcast_in_dim %c, dims = [] : (tensor<i32>) -> tensor<1x1xi32>
    %3 = stablehlo.add %0, %2 : tensor<1x1xi32>
    %4 = stablehlo.compare EQ, %3, %1, SIGNED : (tensor<1x1xi32>, tensor<1x1xi32>) -> tensor<1x1xi1>
    %5 = stablehlo.convert %4 : (tensor<1x1xi1>) -> tensor<1x1xf32>
    %6 = stablehlo.broadcast_in_dim %5, dims = [1, 2] : (tensor<1x1xf32>) -> tensor<2x1x1xf32>
    %7 = call @solve(%arg0, %6) : (tensor<2x1x1xf32>, tensor<2x1x1xf32>) -> tensor<2x1x1xf32>
    return %7 : tensor<2x1x1xf32>
  }
  func.func private @solve(%arg0: tensor<2x1x1xf32>, %arg1: tensor<2x1x1xf32>) -> tensor<2x1x1xf32> {
    %c = stablehlo.constant dense<> : tensor<0xi32>
    %c_0 = stablehlo.constant dense<> : tensor<0xi32>
    %c_1 = stablehlo.constant dense<> : tensor<0xi32>
    %c_2 = stablehlo.constant dense<> : tensor<0xi32>
    %c_3 = stablehlo.constant dense<0> : tensor<i32>
    %0 = stablehlo.broadcast_in_dim %c_3, dims = [] : (tensor<i32>) -> tensor<1xi32>
    %1 = stablehlo.iota dim = 0 : tensor<1xi32>
    %c_4 = stablehlo.constant dense<0> : tensor<i32>
    %2 = stablehlo.broadcast_in_dim %c_4, dims = [] : (tensor<i32>) -> tensor<1xi32>
    %3 = stablehlo.iota dim = 0 : tensor<1xi32>
    %4 = stablehlo.broadcast_in_dim %2, dims = [1] : (tensor<1xi32>) -> tensor<2x1xi32>
    %5 = stablehlo.broadcast_in_dim %3, dims = [1] : (tensor<1xi32>) -> tensor<2x1xi32>
    %c_5 = stablehlo.constant dense<0> : tensor<i32>
    %c_6 = stablehlo.constant dense<0> : tensor<i32>
    %6:5 = stablehlo.while(%iterArg = %c_6, %iterArg_14 = %c_5, %iterArg_15 = %4, %iterArg_16 = %5, %iterArg_17 = %arg0) : tensor<i32>, tensor<i32>, tensor<2x1xi32>, tensor<2x1xi32>, tensor<2x1x1xf32>
    cond {
      %c_18 = stablehlo.constant dense<1> : tensor<i32>
      %36 = stablehlo.compare LT, %iterArg, %c_18, SIGNED : (tensor<i32>, tensor<i32>) -> tensor<i1>
      stablehlo.return %36 : tensor<i1>
    } do {
      %36:4 = func.call @closed_call(%iterArg_14, %iterArg_15, %iterArg_16, %iterArg_17) : (tensor<i32>, tensor<2x1xi32>, tensor<2x1xi32>, tensor<2x1x1xf32>) -> (tensor<i32>, tensor<2x1xi32>, tensor<2x1xi32>, tensor<2x1x1xf32>)
      %c_18 = stablehlo.constant dense<1> : tensor<i32>
      %37 = stablehlo.add %iterArg, %c_18 : tensor<i32>
      stablehlo.return %37, %36#0, %36#1, %36#2, %36#3 : tensor<i32>, tensor<i32>, tensor<2x1xi32>, tensor<2x1xi32>, tensor<2x1x1xf32>
    }
    %c_7 = stablehlo.constant dense<0> : tensor<i32>
    %7 = stablehlo.broadcast_in_dim %c_7, dims = [] : (tensor<i32>) -> tensor<2x1xi32>
    %8 = stablehlo.add %6#2, %7 : tensor<2x1xi32>
    %9 = stablehlo.broadcast_in_dim %0, dims = [1] : (tensor<1xi32>) -> tensor<2x1xi32>
    %10 = "stablehlo.scatter"(%9, %c, %8) <{indices_are_sorted = true, scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [0, 1]>, unique_indices = true}> ({
    ^bb0(%arg2: tensor<i32>, %arg3: tensor<i32>):
      stablehlo.return %arg3 : tensor<i32>
    }) : (tensor<2x1xi32>, tensor<0xi32>, tensor<2x1xi32>) -> tensor<2x1xi32>
    %c_8 = stablehlo.constant dense<0> : tensor<i32>
    %11 = stablehlo.broadcast_in_dim %c_8, dims = [] : (tensor<i32>) -> tensor<2x1xi32>
    %12 = stablehlo.add %6#3, %11 : tensor<2x1xi32>
    %c_9 = stablehlo.constant dense<0> : tensor<i32>
    %13 = stablehlo.broadcast_in_dim %c_9, dims = [] : (tensor<i32>) -> tensor<2x1xi32>
    %14 = stablehlo.compare LT, %12, %13, SIGNED : (tensor<2x1xi32>, tensor<2x1xi32>) -> tensor<2x1xi1>
    %c_10 = stablehlo.constant dense<1> : tensor<i32>
    %15 = stablehlo.broadcast_in_dim %c_10, dims = [] : (tensor<i32>) -> tensor<2x1xi32>
    %16 = stablehlo.add %12, %15 : tensor<2x1xi32>
    %17 = stablehlo.select %14, %16, %12 : tensor<2x1xi1>, tensor<2x1xi32>
    %18 = stablehlo.broadcast_in_dim %17, dims = [0, 1] : (tensor<2x1xi32>) -> tensor<2x1x1xi32>
    %19 = "stablehlo.gather"(%1, %18) <{dimension_numbers = #stablehlo.gather<collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 2>, indices_are_sorted = false, slice_sizes = array<i64: 1>}> : (tensor<1xi32>, tensor<2x1x1xi32>) -> tensor<2x1xi32>
    %20 = stablehlo.broadcast_in_dim %1, dims = [1] : (tensor<1xi32>) -> tensor<2x1xi32>
    %21 = "stablehlo.scatter"(%20, %c_0, %19) <{indices_are_sorted = true, scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [0, 1]>, unique_indices = true}> ({
    ^bb0(%arg2: tensor<i32>, %arg3: tensor<i32>):
      stablehlo.return %arg3 : tensor<i32>
    }) : (tensor<2x1xi32>, tensor<0xi32>, tensor<2x1xi32>) -> tensor<2x1xi32>
    %c_11 = stablehlo.constant dense<0> : tensor<i32>
    %22 = stablehlo.broadcast_in_dim %c_11, dims = [] : (tensor<i32>) -> tensor<2x1xi32>
    %23 = stablehlo.add %6#3, %22 : tensor<2x1xi32>
    %c_12 = stablehlo.constant dense<0> : tensor<i32>
    %24 = stablehlo.broadcast_in_dim %c_12, dims = [] : (tensor<i32>) -> tensor<2x1xi32>
    %25 = stablehlo.compare LT, %23, %24, SIGNED : (tensor<2x1xi32>, tensor<2x1xi32>) -> tensor<2x1xi1>
    %c_13 = stablehlo.constant dense<1> : tensor<i32>
    %26 = stablehlo.broadcast_in_dim %c_13, dims = [] : (tensor<i32>) -> tensor<2x1xi32>
    %27 = stablehlo.add %23, %26 : tensor<2x1xi32>
    %28 = stablehlo.select %25, %27, %23 : tensor<2x1xi1>, tensor<2x1xi32>
    %29 = stablehlo.broadcast_in_dim %28, dims = [0, 1] : (tensor<2x1xi32>) -> tensor<2x1x1xi32>
    %30 = "stablehlo.gather"(%arg0, %29) <{dimension_numbers = #stablehlo.gather<offset_dims = [2], collapsed_slice_dims = [1], operand_batching_dims = [0], start_indices_batching_dims = [0], start_index_map = [1], index_vector_dim = 2>, indices_are_sorted = false, slice_sizes = array<i64: 1, 1, 1>}> : (tensor<2x1x1xf32>, tensor<2x1x1xi32>) -> tensor<2x1x1xf32>
    %31 = "stablehlo.scatter"(%arg0, %c_1, %30) <{indices_are_sorted = true, scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [0, 1, 2]>, unique_indices = true}> ({
    ^bb0(%arg2: tensor<f32>, %arg3: tensor<f32>):
      stablehlo.return %arg3 : tensor<f32>
    }) : (tensor<2x1x1xf32>, tensor<0xi32>, tensor<2x1x1xf32>) -> tensor<2x1x1xf32>
    %32 = "stablehlo.scatter"(%31, %c_2, %6#4) <{indices_are_sorted = true, scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [0, 1, 2]>, unique_indices = true}> ({
    ^bb0(%arg2: tensor<f32>, %arg3: tensor<f32>):
      stablehlo.return %arg3 : tensor<f32>
    }) : (tensor<2x1x1xf32>, tensor<0xi32>, tensor<2x1x1xf32>) -> tensor<2x1x1xf32>
    %33 = stablehlo.transpose %arg1, dims = [0, 2, 1] : (tensor<2x1x1xf32>) -> tensor<2x1x1xf32>
    %34 = call @_lu_solve(%32, %21, %33) : (tensor<2x1x1xf32>, tensor<2x1xi32>, tensor<2x1x1xf32>) -> tensor<2x1x1xf32>
    %35 = stablehlo.transpose %34, dims = [0, 2, 1] : (tensor<2x1x1xf32>) -> tensor<2x1x1xf32>
    return %35 : tensor<2x1x1xf32>
  }
  func.func private @closed_call(%arg0: tensor<i32>, %arg1: tensor<2x1xi32>, %arg2: tensor<2x1xi32>, %arg3: tensor<2x1x1xf32>) -> (tensor<i32>, tensor<2x1xi32>, tensor<2x1xi32>, tensor<2x1x1xf32>) {
    %c = stablehlo.constant dense<1> : tensor<i32>
    %0 = stablehlo.add %arg0, %c : tensor<i32>
    %1 = stablehlo.iota dim = 0 : tensor<1xi32>
    %2 = stablehlo.iota dim = 0 : tensor<1xi32>
    %3 = stablehlo.convert %arg0 : tensor<i32>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %c_1 = stablehlo.constant dense<0> : tensor<i32>
    %4 = stablehlo.compare LT, %c_0, %c_1, SIGNED : (tensor<i32>, tensor<i32>) -> tensor<i1>
    %c_2 = stablehlo.constant dense<0> : tensor<i32>
    %c_3 = stablehlo.constant dense<1> : tensor<i32>
    %5 = stablehlo.add %c_2, %c_3 : tensor<i32>
    %c_4 = stablehlo.constant dense<0> : tensor<i32>
    %6 = stablehlo.select %4, %5, %c_4 : tensor<i1>, tensor<i32>
    %c_5 = stablehlo.constant dense<0> : tensor<i32>
    %7 = stablehlo.compare LT, %3, %c_5, SIGNED : (tensor<i32>, tensor<i32>) -> tensor<i1>
    %c_6 = stablehlo.constant dense<1> : tensor<i32>
    %8 = stablehlo.add %3, %c_6 : tensor<i32>
    %9 = stablehlo.select %7, %8, %3 : tensor<i1>, tensor<i32>
    %10 = stablehlo.broadcast_in_dim %6, dims = [] : (tensor<i32>) -> tensor<1xi32>
    %11 = stablehlo.broadcast_in_dim %9, dims = [] : (tensor<i32>) -> tensor<1xi32>
    %12 = stablehlo.concatenate %10, %11, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %13 = "stablehlo.gather"(%arg3, %12) <{dimension_numbers = #stablehlo.gather<offset_dims = [0, 1, 2], start_index_map = [1, 2]>, indices_are_sorted = true, slice_sizes = array<i64: 2, 1, 1>}> : (tensor<2x1x1xf32>, tensor<2xi32>) -> tensor<2x1x1xf32>
    %14 = stablehlo.reshape %13 : (tensor<2x1x1xf32>) -> tensor<2x1xf32>
    %15 = stablehlo.abs %14 : tensor<2x1xf32>
    %16 = stablehlo.convert %arg0 : tensor<i32>
    %17 = stablehlo.broadcast_in_dim %16, dims = [] : (tensor<i32>) -> tensor<1xi32>
    %18 = stablehlo.compare GE, %1, %17, SIGNED : (tensor<1xi32>, tensor<1xi32>) -> tensor<1xi1>
    %cst = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %19 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<1xf32>
    %20 = stablehlo.broadcast_in_dim %18, dims = [1] : (tensor<1xi1>) -> tensor<2x1xi1>
    %21 = stablehlo.broadcast_in_dim %19, dims = [1] : (tensor<1xf32>) -> tensor<2x1xf32>
    %22 = stablehlo.select %20, %15, %21 : tensor<2x1xi1>, tensor<2x1xf32>
    %23 = call @argmax(%22) : (tensor<2x1xf32>) -> tensor<2xi32>
    %c_7 = stablehlo.constant dense<0> : tensor<i32>
    %24 = stablehlo.compare LT, %arg0, %c_7, SIGNED : (tensor<i32>, tensor<i32>) -> tensor<i1>
    %c_8 = stablehlo.constant dense<1> : tensor<i32>
    %25 = stablehlo.add %arg0, %c_8 : tensor<i32>
    %26 = stablehlo.select %24, %25, %arg0 : tensor<i1>, tensor<i32>
    %27 = stablehlo.convert %26 : tensor<i32>
    %28 = stablehlo.broadcast_in_dim %27, dims = [] : (tensor<i32>) -> tensor<1xi32>
    %29 = "stablehlo.scatter"(%arg1, %28, %23) <{indices_are_sorted = true, scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [0], inserted_window_dims = [1], scatter_dims_to_operand_dims = [1]>, unique_indices = true}> ({
    ^bb0(%arg4: tensor<i32>, %arg5: tensor<i32>):
      stablehlo.return %arg5 : tensor<i32>
    }) : (tensor<2x1xi32>, tensor<1xi32>, tensor<2xi32>) -> tensor<2x1xi32>
    %30 = stablehlo.broadcast_in_dim %23, dims = [0] : (tensor<2xi32>) -> tensor<2x1xi32>
    %31 = stablehlo.convert %arg0 : tensor<i32>
    %32 = stablehlo.broadcast_in_dim %31, dims = [] : (tensor<i32>) -> tensor<1xi32>
    %33 = stablehlo.broadcast_in_dim %32, dims = [1] : (tensor<1xi32>) -> tensor<2x1xi32>
    %34 = stablehlo.concatenate %30, %33, dim = 1 : (tensor<2x1xi32>, tensor<2x1xi32>) -> tensor<2x2xi32>
    %c_9 = stablehlo.constant dense<0> : tensor<i32>
    %35 = stablehlo.broadcast_in_dim %c_9, dims = [] : (tensor<i32>) -> tensor<2x2xi32>
    %36 = stablehlo.compare LT, %34, %35, SIGNED : (tensor<2x2xi32>, tensor<2x2xi32>) -> tensor<2x2xi1>
    %c_10 = stablehlo.constant dense<1> : tensor<i32>
    %37 = stablehlo.broadcast_in_dim %c_10, dims = [] : (tensor<i32>) -> tensor<2x2xi32>
    %38 = stablehlo.add %34, %37 : tensor<2x2xi32>
    %39 = stablehlo.select %36, %38, %34 : tensor<2x2xi1>, tensor<2x2xi32>
    %40 = stablehlo.broadcast_in_dim %39, dims = [0, 1] : (tensor<2x2xi32>) -> tensor<2x2x1xi32>
    %41 = "stablehlo.gather"(%arg3, %40) <{dimension_numbers = #stablehlo.gather<offset_dims = [2], collapsed_slice_dims = [1], operand_batching_dims = [0], start_indices_batching_dims = [0], start_index_map = [1], index_vector_dim = 2>, indices_are_sorted = false, slice_sizes = array<i64: 1, 1, 1>}> : (tensor<2x1x1xf32>, tensor<2x2x1xi32>) -> tensor<2x2x1xf32>
    %42 = stablehlo.convert %arg0 : tensor<i32>
    %43 = stablehlo.broadcast_in_dim %42, dims = [] : (tensor<i32>) -> tensor<1xi32>
    %44 = stablehlo.broadcast_in_dim %23, dims = [0] : (tensor<2xi32>) -> tensor<2x1xi32>
    %45 = stablehlo.broadcast_in_dim %43, dims = [1] : (tensor<1xi32>) -> tensor<2x1xi32>
    %46 = stablehlo.concatenate %45, %44, dim = 1 : (tensor<2x1xi32>, tensor<2x1xi32>) -> tensor<2x2xi32>
    %c_11 = stablehlo.constant dense<0> : tensor<i32>
    %47 = stablehlo.broadcast_in_dim %c_11, dims = [] : (tensor<i32>) -> tensor<2x2xi32>
    %48 = stablehlo.compare LT, %46, %47, SIGNED : (tensor<2x2xi32>, tensor<2x2xi32>) -> tensor<2x2xi1>
    %c_12 = stablehlo.constant dense<1> : tensor<i32>
    %49 = stablehlo.broadcast_in_dim %c_12, dims = [] : (tensor<i32>) -> tensor<2x2xi32>
    %50 = stablehlo.add %46, %49 : tensor<2x2xi32>
    %51 = stablehlo.select %48, %50, %46 : tensor<2x2xi1>, tensor<2x2xi32>
    %52 = stablehlo.broadcast_in_dim %51, dims = [0, 1] : (tensor<2x2xi32>) -> tensor<2x2x1xi32>
    %53 = "stablehlo.scatter"(%arg3, %52, %41) <{indices_are_sorted = false, scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [2], inserted_window_dims = [1], input_batching_dims = [0], scatter_indices_batching_dims = [0], scatter_dims_to_operand_dims = [1], index_vector_dim = 2>, unique_indices = false}> ({
    ^bb0(%arg4: tensor<f32>, %arg5: tensor<f32>):
      stablehlo.return %arg5 : tensor<f32>
    }) : (tensor<2x1x1xf32>, tensor<2x2x1xi32>, tensor<2x2x1xf32>) -> tensor<2x1x1xf32>
    %54 = stablehlo.convert %arg0 : tensor<i32>
    %55 = stablehlo.broadcast_in_dim %54, dims = [] : (tensor<i32>) -> tensor<1xi32>
    %56 = stablehlo.broadcast_in_dim %23, dims = [0] : (tensor<2xi32>) -> tensor<2x1xi32>
    %57 = stablehlo.broadcast_in_dim %55, dims = [1] : (tensor<1xi32>) -> tensor<2x1xi32>
    %58 = stablehlo.concatenate %57, %56, dim = 1 : (tensor<2x1xi32>, tensor<2x1xi32>) -> tensor<2x2xi32>
    %c_13 = stablehlo.constant dense<0> : tensor<i32>
    %59 = stablehlo.broadcast_in_dim %c_13, dims = [] : (tensor<i32>) -> tensor<2x2xi32>
    %60 = stablehlo.compare LT, %58, %59, SIGNED : (tensor<2x2xi32>, tensor<2x2xi32>) -> tensor<2x2xi1>
    %c_14 = stablehlo.constant dense<1> : tensor<i32>
    %61 = stablehlo.broadcast_in_dim %c_14, dims = [] : (tensor<i32>) -> tensor<2x2xi32>
    %62 = stablehlo.add %58, %61 : tensor<2x2xi32>
    %63 = stablehlo.select %60, %62, %58 : tensor<2x2xi1>, tensor<2x2xi32>
    %64 = stablehlo.broadcast_in_dim %63, dims = [0, 1] : (tensor<2x2xi32>) -> tensor<2x2x1xi32>
    %65 = "stablehlo.gather"(%arg2, %64) <{dimension_numbers = #stablehlo.gather<collapsed_slice_dims = [1], operand_batching_dims = [0], start_indices_batching_dims = [0], start_index_map = [1], index_vector_dim = 2>, indices_are_sorted = false, slice_sizes = array<i64: 1, 1>}> : (tensor<2x1xi32>, tensor<2x2x1xi32>) -> tensor<2x2xi32>
    %66 = stablehlo.broadcast_in_dim %23, dims = [0] : (tensor<2xi32>) -> tensor<2x1xi32>
    %67 = stablehlo.convert %arg0 : tensor<i32>
    %68 = stablehlo.broadcast_in_dim %67, dims = [] : (tensor<i32>) -> tensor<1xi32>
    %69 = stablehlo.broadcast_in_dim %68, dims = [1] : (tensor<1xi32>) -> tensor<2x1xi32>
    %70 = stablehlo.concatenate %66, %69, dim = 1 : (tensor<2x1xi32>, tensor<2x1xi32>) -> tensor<2x2xi32>
    %c_15 = stablehlo.constant dense<0> : tensor<i32>
    %71 = stablehlo.broadcast_in_dim %c_15, dims = [] : (tensor<i32>) -> tensor<2x2xi32>
    %72 = stablehlo.compare LT, %70, %71, SIGNED : (tensor<2x2xi32>, tensor<2x2xi32>) -> tensor<2x2xi1>
    %c_16 = stablehlo.constant dense<1> : tensor<i32>
    %73 = stablehlo.broadcast_in_dim %c_16, dims = [] : (tensor<i32>) -> tensor<2x2xi32>
    %74 = stablehlo.add %70, %73 : tensor<2x2xi32>
    %75 = stablehlo.select %72, %74, %70 : tensor<2x2xi1>, tensor<2x2xi32>
    %76 = stablehlo.broadcast_in_dim %75, dims = [0, 1] : (tensor<2x2xi32>) -> tensor<2x2x1xi32>
    %77 = "stablehlo.scatter"(%arg2, %76, %65) <{indices_are_sorted = false, scatter_dimension_numbers = #stablehlo.scatter<inserted_window_dims = [1], input_batching_dims = [0], scatter_indices_batching_dims = [0], scatter_dims_to_operand_dims = [1], index_vector_dim = 2>, unique_indices = false}> ({
    ^bb0(%arg4: tensor<i32>, %arg5: tensor<i32>):
      stablehlo.return %arg5 : tensor<i32>
    }) : (tensor<2x1xi32>, tensor<2x2x1xi32>, tensor<2x2xi32>) -> tensor<2x1xi32>
    %78 = stablehlo.convert %arg0 : tensor<i32>
    %79 = stablehlo.convert %arg0 : tensor<i32>
    %c_17 = stablehlo.constant dense<0> : tensor<i32>
    %80 = stablehlo.compare LT, %78, %c_17, SIGNED : (tensor<i32>, tensor<i32>) -> tensor<i1>
    %c_18 = stablehlo.constant dense<1> : tensor<i32>
    %81 = stablehlo.add %78, %c_18 : tensor<i32>
    %82 = stablehlo.select %80, %81, %78 : tensor<i1>, tensor<i32>
    %c_19 = stablehlo.constant dense<0> : tensor<i32>
    %83 = stablehlo.compare LT, %79, %c_19, SIGNED : (tensor<i32>, tensor<i32>) -> tensor<i1>
    %c_20 = stablehlo.constant dense<1> : tensor<i32>
    %84 = stablehlo.add %79, %c_20 : tensor<i32>
    %85 = stablehlo.select %83, %84, %79 : tensor<i1>, tensor<i32>
    %86 = stablehlo.broadcast_in_dim %82, dims = [] : (tensor<i32>) -> tensor<1xi32>
    %87 = stablehlo.broadcast_in_dim %85, dims = [] : (tensor<i32>) -> tensor<1xi32>
    %88 = stablehlo.concatenate %86, %87, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %89 = "stablehlo.gather"(%53, %88) <{dimension_numbers = #stablehlo.gather<offset_dims = [0, 1, 2], start_index_map = [1, 2]>, indices_are_sorted = true, slice_sizes = array<i64: 2, 1, 1>}> : (tensor<2x1x1xf32>, tensor<2xi32>) -> tensor<2x1x1xf32>
    %90 = stablehlo.reshape %89 : (tensor<2x1x1xf32>) -> tensor<2xf32>
    %91 = stablehlo.convert %arg0 : tensor<i32>
    %92 = stablehlo.broadcast_in_dim %91, dims = [] : (tensor<i32>) -> tensor<1xi32>
    %93 = stablehlo.compare GT, %1, %92, SIGNED : (tensor<1xi32>, tensor<1xi32>) -> tensor<1xi1>
    %cst_21 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %94 = stablehlo.broadcast_in_dim %cst_21, dims = [] : (tensor<f32>) -> tensor<2xf32>
    %95 = stablehlo.compare NE, %90, %94, FLOAT : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xi1>
    %96 = stablehlo.broadcast_in_dim %93, dims = [1] : (tensor<1xi1>) -> tensor<1x1xi1>
    %97 = stablehlo.broadcast_in_dim %95, dims = [0] : (tensor<2xi1>) -> tensor<2x1xi1>
    %98 = stablehlo.broadcast_in_dim %96, dims = [0, 1] : (tensor<1x1xi1>) -> tensor<2x1xi1>
    %99 = stablehlo.and %98, %97 : tensor<2x1xi1>
    %100 = stablehlo.convert %arg0 : tensor<i32>
    %c_22 = stablehlo.constant dense<0> : tensor<i32>
    %c_23 = stablehlo.constant dense<0> : tensor<i32>
    %101 = stablehlo.compare LT, %c_22, %c_23, SIGNED : (tensor<i32>, tensor<i32>) -> tensor<i1>
    %c_24 = stablehlo.constant dense<0> : tensor<i32>
    %c_25 = stablehlo.constant dense<1> : tensor<i32>
    %102 = stablehlo.add %c_24, %c_25 : tensor<i32>
    %c_26 = stablehlo.constant dense<0> : tensor<i32>
    %103 = stablehlo.select %101, %102, %c_26 : tensor<i1>, tensor<i32>
    %c_27 = stablehlo.constant dense<0> : tensor<i32>
    %104 = stablehlo.compare LT, %100, %c_27, SIGNED : (tensor<i32>, tensor<i32>) -> tensor<i1>
    %c_28 = stablehlo.constant dense<1> : tensor<i32>
    %105 = stablehlo.add %100, %c_28 : tensor<i32>
    %106 = stablehlo.select %104, %105, %100 : tensor<i1>, tensor<i32>
    %107 = stablehlo.broadcast_in_dim %103, dims = [] : (tensor<i32>) -> tensor<1xi32>
    %108 = stablehlo.broadcast_in_dim %106, dims = [] : (tensor<i32>) -> tensor<1xi32>
    %109 = stablehlo.concatenate %107, %108, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %110 = "stablehlo.gather"(%53, %109) <{dimension_numbers = #stablehlo.gather<offset_dims = [0, 1, 2], start_index_map = [1, 2]>, indices_are_sorted = true, slice_sizes = array<i64: 2, 1, 1>}> : (tensor<2x1x1xf32>, tensor<2xi32>) -> tensor<2x1x1xf32>
    %111 = stablehlo.reshape %110 : (tensor<2x1x1xf32>) -> tensor<2x1xf32>
    %112 = stablehlo.broadcast_in_dim %90, dims = [0] : (tensor<2xf32>) -> tensor<2x1xf32>
    %113 = stablehlo.divide %111, %112 : tensor<2x1xf32>
    %114 = stablehlo.convert %arg0 : tensor<i32>
    %c_29 = stablehlo.constant dense<0> : tensor<i32>
    %c_30 = stablehlo.constant dense<0> : tensor<i32>
    %115 = stablehlo.compare LT, %c_29, %c_30, SIGNED : (tensor<i32>, tensor<i32>) -> tensor<i1>
    %c_31 = stablehlo.constant dense<0> : tensor<i32>
    %c_32 = stablehlo.constant dense<1> : tensor<i32>
    %116 = stablehlo.add %c_31, %c_32 : tensor<i32>
    %c_33 = stablehlo.constant dense<0> : tensor<i32>
    %117 = stablehlo.select %115, %116, %c_33 : tensor<i1>, tensor<i32>
    %c_34 = stablehlo.constant dense<0> : tensor<i32>
    %118 = stablehlo.compare LT, %114, %c_34, SIGNED : (tensor<i32>, tensor<i32>) -> tensor<i1>
    %c_35 = stablehlo.constant dense<1> : tensor<i32>
    %119 = stablehlo.add %114, %c_35 : tensor<i32>
    %120 = stablehlo.select %118, %119, %114 : tensor<i1>, tensor<i32>
    %121 = stablehlo.broadcast_in_dim %117, dims = [] : (tensor<i32>) -> tensor<1xi32>
    %122 = stablehlo.broadcast_in_dim %120, dims = [] : (tensor<i32>) -> tensor<1xi32>
    %123 = stablehlo.concatenate %121, %122, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %124 = "stablehlo.gather"(%53, %123) <{dimension_numbers = #stablehlo.gather<offset_dims = [0, 1, 2], start_index_map = [1, 2]>, indices_are_sorted = true, slice_sizes = array<i64: 2, 1, 1>}> : (tensor<2x1x1xf32>, tensor<2xi32>) -> tensor<2x1x1xf32>
    %125 = stablehlo.reshape %124 : (tensor<2x1x1xf32>) -> tensor<2x1xf32>
    %126 = stablehlo.select %99, %113, %125 : tensor<2x1xi1>, tensor<2x1xf32>
    %c_36 = stablehlo.constant dense<0> : tensor<i32>
    %127 = stablehlo.compare LT, %arg0, %c_36, SIGNED : (tensor<i32>, tensor<i32>) -> tensor<i1>
    %c_37 = stablehlo.constant dense<1> : tensor<i32>
    %128 = stablehlo.add %arg0, %c_37 : tensor<i32>
    %129 = stablehlo.select %127, %128, %arg0 : tensor<i1>, tensor<i32>
    %130 = stablehlo.convert %129 : tensor<i32>
    %131 = stablehlo.broadcast_in_dim %130, dims = [] : (tensor<i32>) -> tensor<1xi32>
    %132 = "stablehlo.scatter"(%53, %131, %126) <{indices_are_sorted = true, scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [0, 1], inserted_window_dims = [2], scatter_dims_to_operand_dims = [2]>, unique_indices = true}> ({
    ^bb0(%arg4: tensor<f32>, %arg5: tensor<f32>):
      stablehlo.return %arg5 : tensor<f32>
    }) : (tensor<2x1x1xf32>, tensor<1xi32>, tensor<2x1xf32>) -> tensor<2x1x1xf32>
    %133 = stablehlo.convert %arg0 : tensor<i32>
    %c_38 = stablehlo.constant dense<0> : tensor<i32>
    %c_39 = stablehlo.constant dense<0> : tensor<i32>
    %134 = stablehlo.compare LT, %c_38, %c_39, SIGNED : (tensor<i32>, tensor<i32>) -> tensor<i1>
    %c_40 = stablehlo.constant dense<0> : tensor<i32>
    %c_41 = stablehlo.constant dense<1> : tensor<i32>
    %135 = stablehlo.add %c_40, %c_41 : tensor<i32>
    %c_42 = stablehlo.constant dense<0> : tensor<i32>
    %136 = stablehlo.select %134, %135, %c_42 : tensor<i1>, tensor<i32>
    %c_43 = stablehlo.constant dense<0> : tensor<i32>
    %137 = stablehlo.compare LT, %133, %c_43, SIGNED : (tensor<i32>, tensor<i32>) -> tensor<i1>
    %c_44 = stablehlo.constant dense<1> : tensor<i32>
    %138 = stablehlo.add %133, %c_44 : tensor<i32>
    %139 = stablehlo.select %137, %138, %133 : tensor<i1>, tensor<i32>
    %140 = stablehlo.broadcast_in_dim %136, dims = [] : (tensor<i32>) -> tensor<1xi32>
    %141 = stablehlo.broadcast_in_dim %139, dims = [] : (tensor<i32>) -> tensor<1xi32>
    %142 = stablehlo.concatenate %140, %141, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %143 = "stablehlo.gather"(%132, %142) <{dimension_numbers = #stablehlo.gather<offset_dims = [0, 1, 2], start_index_map = [1, 2]>, indices_are_sorted = true, slice_sizes = array<i64: 2, 1, 1>}> : (tensor<2x1x1xf32>, tensor<2xi32>) -> tensor<2x1x1xf32>
    %144 = stablehlo.reshape %143 : (tensor<2x1x1xf32>) -> tensor<2x1xf32>
    %145 = stablehlo.broadcast_in_dim %144, dims = [0, 1] : (tensor<2x1xf32>) -> tensor<2x1x1xf32>
    %146 = stablehlo.convert %arg0 : tensor<i32>
    %c_45 = stablehlo.constant dense<0> : tensor<i32>
    %147 = stablehlo.compare LT, %146, %c_45, SIGNED : (tensor<i32>, tensor<i32>) -> tensor<i1>
    %c_46 = stablehlo.constant dense<1> : tensor<i32>
    %148 = stablehlo.add %146, %c_46 : tensor<i32>
    %149 = stablehlo.select %147, %148, %146 : tensor<i1>, tensor<i32>
    %c_47 = stablehlo.constant dense<0> : tensor<i32>
    %c_48 = stablehlo.constant dense<0> : tensor<i32>
    %150 = stablehlo.compare LT, %c_47, %c_48, SIGNED : (tensor<i32>, tensor<i32>) -> tensor<i1>
    %c_49 = stablehlo.constant dense<0> : tensor<i32>
    %c_50 = stablehlo.constant dense<1> : tensor<i32>
    %151 = stablehlo.add %c_49, %c_50 : tensor<i32>
    %c_51 = stablehlo.constant dense<0> : tensor<i32>
    %152 = stablehlo.select %150, %151, %c_51 : tensor<i1>, tensor<i32>
    %153 = stablehlo.broadcast_in_dim %149, dims = [] : (tensor<i32>) -> tensor<1xi32>
    %154 = stablehlo.broadcast_in_dim %152, dims = [] : (tensor<i32>) -> tensor<1xi32>
    %155 = stablehlo.concatenate %153, %154, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %156 = "stablehlo.gather"(%132, %155) <{dimension_numbers = #stablehlo.gather<offset_dims = [0, 1, 2], start_index_map = [1, 2]>, indices_are_sorted = true, slice_sizes = array<i64: 2, 1, 1>}> : (tensor<2x1x1xf32>, tensor<2xi32>) -> tensor<2x1x1xf32>
    %157 = stablehlo.reshape %156 : (tensor<2x1x1xf32>) -> tensor<2x1xf32>
    %158 = stablehlo.broadcast_in_dim %157, dims = [0, 2] : (tensor<2x1xf32>) -> tensor<2x1x1xf32>
    %159 = stablehlo.multiply %145, %158 : tensor<2x1x1xf32>
    %160 = stablehlo.broadcast_in_dim %1, dims = [0] : (tensor<1xi32>) -> tensor<1x1xi32>
    %161 = stablehlo.convert %arg0 : tensor<i32>
    %162 = stablehlo.broadcast_in_dim %161, dims = [] : (tensor<i32>) -> tensor<1x1xi32>
    %163 = stablehlo.compare GT, %160, %162, SIGNED : (tensor<1x1xi32>, tensor<1x1xi32>) -> tensor<1x1xi1>
    %164 = stablehlo.broadcast_in_dim %2, dims = [1] : (tensor<1xi32>) -> tensor<1x1xi32>
    %165 = stablehlo.convert %arg0 : tensor<i32>
    %166 = stablehlo.broadcast_in_dim %165, dims = [] : (tensor<i32>) -> tensor<1x1xi32>
    %167 = stablehlo.compare GT, %164, %166, SIGNED : (tensor<1x1xi32>, tensor<1x1xi32>) -> tensor<1x1xi1>
    %168 = stablehlo.and %163, %167 : tensor<1x1xi1>
    %cst_52 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %169 = stablehlo.broadcast_in_dim %cst_52, dims = [] : (tensor<f32>) -> tensor<1x1xf32>
    %170 = stablehlo.broadcast_in_dim %168, dims = [1, 2] : (tensor<1x1xi1>) -> tensor<2x1x1xi1>
    %171 = stablehlo.broadcast_in_dim %169, dims = [1, 2] : (tensor<1x1xf32>) -> tensor<2x1x1xf32>
    %172 = stablehlo.select %170, %159, %171 : tensor<2x1x1xi1>, tensor<2x1x1xf32>
    %173 = stablehlo.subtract %132, %172 : tensor<2x1x1xf32>
    return %0, %29, %77, %173 : tensor<i32>, tensor<2x1xi32>, tensor<2x1xi32>, tensor<2x1x1xf32>
  }
  func.func private @argmax(%arg0: tensor<2x1xf32>) -> tensor<2xi32> {
    %0 = stablehlo.iota dim = 1 : tensor<2x1xi32>
    %cst = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %c = stablehlo.constant dense<0> : tensor<i32>
    %1:2 = stablehlo.reduce(%arg0 init: %cst), (%0 init: %c) across dimensions = [1] : (tensor<2x1xf32>, tensor<2x1xi32>, tensor<f32>, tensor<i32>) -> (tensor<2xf32>, tensor<2xi32>)
     reducer(%arg1: tensor<f32>, %arg3: tensor<f32>) (%arg2: tensor<i32>, %arg4: tensor<i32>)  {
      %2 = stablehlo.compare GT, %arg1, %arg3, FLOAT : (tensor<f32>, tensor<f32>) -> tensor<i1>
      %3 = stablehlo.compare NE, %arg1, %arg1, FLOAT : (tensor<f32>, tensor<f32>) -> tensor<i1>
      %4 = stablehlo.or %2, %3 : tensor<i1>
      %5 = stablehlo.compare EQ, %arg1, %arg3, FLOAT : (tensor<f32>, tensor<f32>) -> tensor<i1>
      %6 = stablehlo.compare LT, %arg2, %arg4, SIGNED : (tensor<i32>, tensor<i32>) -> tensor<i1>
      %7 = stablehlo.and %5, %6 : tensor<i1>
      %8 = stablehlo.or %4, %7 : tensor<i1>
      %9 = stablehlo.select %4, %arg1, %arg3 : tensor<i1>, tensor<f32>
      %10 = stablehlo.select %8, %arg2, %arg4 : tensor<i1>, tensor<i32>
      stablehlo.return %9, %10 : tensor<f32>, tensor<i32>
    }
    return %1#1 : tensor<2xi32>
  }
  func.func private @_lu_solve(%arg0: tensor<2x1x1xf32>, %arg1: tensor<2x1xi32>, %arg2: tensor<2x1x1xf32>) -> tensor<2x1x1xf32> {
    %0 = stablehlo.broadcast_in_dim %arg2, dims = [0, 1, 2] : (tensor<2x1x1xf32>) -> tensor<2x1x1x1xf32>
    %c = stablehlo.constant dense<0> : tensor<i32>
    %1 = stablehlo.broadcast_in_dim %c, dims = [] : (tensor<i32>) -> tensor<2x1xi32>
    %2 = stablehlo.compare LT, %arg1, %1, SIGNED : (tensor<2x1xi32>, tensor<2x1xi32>) -> tensor<2x1xi1>
    %c_0 = stablehlo.constant dense<1> : tensor<i32>
    %3 = stablehlo.broadcast_in_dim %c_0, dims = [] : (tensor<i32>) -> tensor<2x1xi32>
    %4 = stablehlo.add %arg1, %3 : tensor<2x1xi32>
    %5 = stablehlo.select %2, %4, %arg1 : tensor<2x1xi1>, tensor<2x1xi32>
    %6 = stablehlo.broadcast_in_dim %5, dims = [0, 1] : (tensor<2x1xi32>) -> tensor<2x1x1xi32>
    %7 = "stablehlo.gather"(%0, %6) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 3], collapsed_slice_dims = [2], operand_batching_dims = [0], start_indices_batching_dims = [0], start_index_map = [2], index_vector_dim = 2>, indices_are_sorted = false, slice_sizes = array<i64: 1, 1, 1, 1>}> : (tensor<2x1x1x1xf32>, tensor<2x1x1xi32>) -> tensor<2x1x1x1xf32>
    %8 = stablehlo.transpose %7, dims = [0, 2, 3, 1] : (tensor<2x1x1x1xf32>) -> tensor<2x1x1x1xf32>
    %9 = stablehlo.reshape %8 : (tensor<2x1x1x1xf32>) -> tensor<2x1x1xf32>
    %10 = "stablehlo.triangular_solve"(%arg0, %9) <{left_side = true, lower = true, transpose_a = #stablehlo<transpose NO_TRANSPOSE>, unit_diagonal = true}> : (tensor<2x1x1xf32>, tensor<2x1x1xf32>) -> tensor<2x1x1xf32>
    %11 = stablehlo.reshape %10 : (tensor<2x1x1xf32>) -> tensor<2x1x1x1xf32>
    %12 = stablehlo.reshape %11 : (tensor<2x1x1x1xf32>) -> tensor<2x1x1xf32>
    %13 = "stablehlo.triangular_solve"(%arg0, %12) <{left_side = true, lower = false, transpose_a = #stablehlo<transpose NO_TRANSPOSE>, unit_diagonal = false}> : (tensor<2x1x1xf32>, tensor<2x1x1xf32>) -> tensor<2x1x1xf32>
    %14 = stablehlo.reshape %13 : (tensor<2x1x1xf32>) -> tensor<2x1x1x1xf32>
    %15 = stablehlo.transpose %14, dims = [0, 3, 1, 2] : (tensor<2x1x1x1xf32>) -> tensor<2x1x1x1xf32>
    %16 = stablehlo.reshape %15 : (tensor<2x1x1x1xf32>) -> tensor<2x1x1xf32>
    return %16 : tensor<2x1x1xf32>
  }
}
'''
from collections.abc import Sequence
from typing import Any
import numpy as np
from jax.interpreters import mlir
from jaxlib.mlir import ir, passmanager
from jaxlib.mlir.dialects import func, stablehlo
class InterpretedModule:

    def __init__(self, module):
        self.dtypes = [tensor.dtype for tensor in module.outputs]
        stablehlo.register_stablehlo_passes()
        self.context = mlir.make_ir_context()
        with self.context, ir.Location.unknown():
            self.module = ir.Module.parse(module.text)
            legalize = passmanager.PassManager.parse('builtin.module(func.func(chlo-legalize-to-stablehlo))')
            legalize.run(self.module.operation)
            self.main: Any = ir.SymbolTable(self.module.operation)['main']
            self._return_plain_numbers()

    def _return_plain_numbers(self):
        *_, end = self.main.entry_block.operations
        with ir.InsertionPoint(end):
            plain = []
            for value, dtype in zip(end.operands, self.dtypes):
                if dtype.kind == 'c':
                    plain += [stablehlo.real(value), stablehlo.imag(value)]
                else:
                    bits = ir.RankedTensorType.get(value.type.shape, ir.IntegerType.get_unsigned(8 * dtype.itemsize))
                    plain.append((stablehlo.convert if dtype.kind == 'b' else stablehlo.bitcast_convert)(bits, value))
            func.ReturnOp(plain)
        end.erase()
        signature = ir.FunctionType.get(self.main.type.inputs, [value.type for value in plain])
        self.main.attributes['function_type'] = ir.TypeAttr.get(signature)
        self.main.attributes['res_attrs'] = ir.ArrayAttr.get([ir.DictAttr.get({})] * len(plain))

    def run(self, inputs):
        with self.context, ir.Location.unknown():
            arguments = [ir.DenseElementsAttr.get(np.ascontiguousarray(array if array.dtype.isbuiltin == 1 else array.view(f'u{array.itemsize}')), type=tensor.element_type, shape=array.shape) for array, tensor in zip(inputs, self.main.type.inputs)]
            results = iter([np.array(result) for result in stablehlo.eval_module(self.module, arguments)])
        return [np.stack([next(results), next(results)], -1).view(dtype)[..., 0] if dtype.kind == 'c' else next(results).view(dtype) for dtype in self.dtypes]
from types import SimpleNamespace
tensors = lambda pairs: [SimpleNamespace(dtype=np.dtype(dtype), shape=shape) for dtype, shape in pairs]
module = SimpleNamespace(text=MODULE, inputs=tensors((('float32', (2, 1, 1)),)), outputs=tensors((('float32', (2, 1, 1)),)))

def run(*inputs):
    return [np.asarray(output) for output in InterpretedModule(module).run([inputs[index] for index in (0,)])]

inputs = [
    np.array([1e-08, 1e-08], 'float32').reshape(2, 1, 1),  # a
]
if "--here" not in sys.argv:  # so that the crash becomes exit code 1
    import subprocess
    code = subprocess.call([sys.executable, __file__, "--here"])
    sys.exit(f"crashed with code {code}" if code else 0)
outputs = run(*inputs)
print("It runs.")
