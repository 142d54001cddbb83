module @jit_kernel attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<1x0xf32>, %arg1: tensor<0x1xf32>) -> (tensor<1x1xf32> {jax.result_info = "result[0]"}) {
    %0 = stablehlo.dot_general %arg0, %arg1, contracting_dims = [1] x [0], precision = [HIGHEST, HIGHEST] : (tensor<1x0xf32>, tensor<0x1xf32>) -> tensor<1x1xf32>
    return %0 : tensor<1x1xf32>
  }
}
