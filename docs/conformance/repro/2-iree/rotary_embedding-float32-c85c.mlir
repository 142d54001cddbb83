module @jit_kernel attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<1x2xf32>, %arg1: tensor<1x1xf32>) -> (tensor<1x2xf32> {jax.result_info = "result[0]"}) {
    %0 = stablehlo.slice %arg0 [0:1, 0:1] : (tensor<1x2xf32>) -> tensor<1x1xf32>
    %1 = stablehlo.slice %arg0 [0:1, 1:2] : (tensor<1x2xf32>) -> tensor<1x1xf32>
    %2 = stablehlo.concatenate %arg1, %arg1, dim = 1 : (tensor<1x1xf32>, tensor<1x1xf32>) -> tensor<1x2xf32>
    %3 = stablehlo.cosine %2 : tensor<1x2xf32>
    %4 = stablehlo.multiply %arg0, %3 : tensor<1x2xf32>
    %5 = stablehlo.negate %1 : tensor<1x1xf32>
    %6 = stablehlo.concatenate %5, %0, dim = 1 : (tensor<1x1xf32>, tensor<1x1xf32>) -> tensor<1x2xf32>
    %7 = stablehlo.sine %2 : tensor<1x2xf32>
    %8 = stablehlo.multiply %6, %7 : tensor<1x2xf32>
    %9 = stablehlo.add %4, %8 : tensor<1x2xf32>
    return %9 : tensor<1x2xf32>
  }
}
