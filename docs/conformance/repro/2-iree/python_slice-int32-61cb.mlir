module @jit_kernel attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<4xi32>) -> (tensor<2xi32> {jax.result_info = "result[0]"}, tensor<1xi32> {jax.result_info = "result[1]"}, tensor<0xi32> {jax.result_info = "result[2]"}) {
    %0 = stablehlo.slice %arg0 [0:4:3] : (tensor<4xi32>) -> tensor<2xi32>
    %1 = stablehlo.reverse %0, dims = [0] : tensor<2xi32>
    %2 = stablehlo.slice %arg0 [3:4:3] : (tensor<4xi32>) -> tensor<1xi32>
    %3 = stablehlo.reverse %2, dims = [0] : tensor<1xi32>
    %4 = stablehlo.slice %arg0 [4:4:3] : (tensor<4xi32>) -> tensor<0xi32>
    %5 = stablehlo.reverse %4, dims = [0] : tensor<0xi32>
    return %1, %3, %5 : tensor<2xi32>, tensor<1xi32>, tensor<0xi32>
  }
}
