# Finding: betainc float32 jit: wrong NaN
# Seen with interpreter 1.17.0, jax 0.10.2, jaxlib 0.10.2, Python 3.11.7, Linux x86_64, cpu.
import sys
import numpy as np
import ml_dtypes

# The module is JAX's lowering of:
# def kernel(a, b, x):
#     return jax.scipy.special.betainc(a, b, x)
# 
# run = jax.jit(kernel)
MODULE = r'''
module @jit_kernel attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<f32>, %arg1: tensor<f32>, %arg2: tensor<f32>) -> (tensor<f32> {jax.result_info = "result[0]"}) {
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %0 = stablehlo.compare EQ, %arg0, %cst, FLOAT : (tensor<f32>, tensor<f32>) -> tensor<i1>
    %cst_0 = stablehlo.constant dense<0x7F800000> : tensor<f32>
    %1 = stablehlo.compare EQ, %arg1, %cst_0, FLOAT : (tensor<f32>, tensor<f32>) -> tensor<i1>
    %2 = stablehlo.or %0, %1 : tensor<i1>
    %cst_1 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %3 = stablehlo.compare EQ, %arg1, %cst_1, FLOAT : (tensor<f32>, tensor<f32>) -> tensor<i1>
    %cst_2 = stablehlo.constant dense<0x7F800000> : tensor<f32>
    %4 = stablehlo.compare EQ, %arg0, %cst_2, FLOAT : (tensor<f32>, tensor<f32>) -> tensor<i1>
    %5 = stablehlo.or %3, %4 : tensor<i1>
    %cst_3 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %6 = stablehlo.compare EQ, %arg2, %cst_3, FLOAT : (tensor<f32>, tensor<f32>) -> tensor<i1>
    %cst_4 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %7 = stablehlo.compare EQ, %arg2, %cst_4, FLOAT : (tensor<f32>, tensor<f32>) -> tensor<i1>
    %8 = stablehlo.not %6 : tensor<i1>
    %9 = stablehlo.not %7 : tensor<i1>
    %10 = stablehlo.compare NE, %arg0, %arg0, FLOAT : (tensor<f32>, tensor<f32>) -> tensor<i1>
    %11 = stablehlo.compare NE, %arg1, %arg1, FLOAT : (tensor<f32>, tensor<f32>) -> tensor<i1>
    %12 = stablehlo.or %10, %11 : tensor<i1>
    %13 = stablehlo.compare NE, %arg2, %arg2, FLOAT : (tensor<f32>, tensor<f32>) -> tensor<i1>
    %14 = stablehlo.or %12, %13 : tensor<i1>
    %15 = stablehlo.and %5, %9 : tensor<i1>
    %16 = stablehlo.and %2, %6 : tensor<i1>
    %17 = stablehlo.or %15, %16 : tensor<i1>
    %18 = stablehlo.and %2, %8 : tensor<i1>
    %19 = stablehlo.and %5, %7 : tensor<i1>
    %20 = stablehlo.or %18, %19 : tensor<i1>
    %cst_5 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %21 = stablehlo.compare LT, %arg0, %cst_5, FLOAT : (tensor<f32>, tensor<f32>) -> tensor<i1>
    %cst_6 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %22 = stablehlo.compare LT, %arg1, %cst_6, FLOAT : (tensor<f32>, tensor<f32>) -> tensor<i1>
    %23 = stablehlo.or %21, %22 : tensor<i1>
    %cst_7 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %24 = stablehlo.compare LT, %arg2, %cst_7, FLOAT : (tensor<f32>, tensor<f32>) -> tensor<i1>
    %25 = stablehlo.or %23, %24 : tensor<i1>
    %cst_8 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %26 = stablehlo.compare GT, %arg2, %cst_8, FLOAT : (tensor<f32>, tensor<f32>) -> tensor<i1>
    %27 = stablehlo.or %25, %26 : tensor<i1>
    %28 = stablehlo.and %2, %5 : tensor<i1>
    %29 = stablehlo.or %28, %14 : tensor<i1>
    %30 = stablehlo.or %27, %29 : tensor<i1>
    %cst_9 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %31 = stablehlo.add %arg0, %cst_9 : tensor<f32>
    %32 = stablehlo.add %arg0, %arg1 : tensor<f32>
    %cst_10 = stablehlo.constant dense<2.000000e+00> : tensor<f32>
    %33 = stablehlo.add %32, %cst_10 : tensor<f32>
    %34 = stablehlo.divide %31, %33 : tensor<f32>
    %35 = stablehlo.compare LT, %arg2, %34, FLOAT : (tensor<f32>, tensor<f32>) -> tensor<i1>
    %36 = stablehlo.select %35, %arg0, %arg1 : tensor<i1>, tensor<f32>
    %37 = stablehlo.select %35, %arg1, %arg0 : tensor<i1>, tensor<f32>
    %cst_11 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %38 = stablehlo.subtract %cst_11, %arg2 : tensor<f32>
    %39 = stablehlo.select %35, %arg2, %38 : tensor<i1>, tensor<f32>
    %c = stablehlo.constant dense<0> : tensor<i32>
    %c_12 = stablehlo.constant dense<0> : tensor<i32>
    %40 = stablehlo.compare EQ, %c, %c_12, SIGNED : (tensor<i32>, tensor<i32>) -> tensor<i1>
    %cst_13 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %cst_14 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %41 = stablehlo.select %40, %cst_14, %cst_13 : tensor<i1>, tensor<f32>
    %42 = stablehlo.abs %41 : tensor<f32>
    %cst_15 = stablehlo.constant dense<5.96046448E-8> : tensor<f32>
    %43 = stablehlo.compare LT, %42, %cst_15, FLOAT : (tensor<f32>, tensor<f32>) -> tensor<i1>
    %cst_16 = stablehlo.constant dense<5.96046448E-8> : tensor<f32>
    %44 = stablehlo.select %43, %cst_16, %41 : tensor<i1>, tensor<f32>
    %c_17 = stablehlo.constant dense<1> : tensor<i32>
    %c_18 = stablehlo.constant dense<true> : tensor<i1>
    %cst_19 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %45:8 = stablehlo.while(%iterArg = %36, %iterArg_25 = %37, %iterArg_26 = %39, %iterArg_27 = %c_17, %iterArg_28 = %c_18, %iterArg_29 = %44, %iterArg_30 = %cst_19, %iterArg_31 = %44) : tensor<f32>, tensor<f32>, tensor<f32>, tensor<i32>, tensor<i1>, tensor<f32>, tensor<f32>, tensor<f32>
    cond {
      %c_32 = stablehlo.constant dense<200> : tensor<i32>
      %74 = stablehlo.compare LT, %iterArg_27, %c_32, SIGNED : (tensor<i32>, tensor<i32>) -> tensor<i1>
      %75 = stablehlo.and %74, %iterArg_28 : tensor<i1>
      stablehlo.return %75 : tensor<i1>
    } do {
      %c_32 = stablehlo.constant dense<2> : tensor<i32>
      %74 = func.call @remainder(%iterArg_27, %c_32) : (tensor<i32>, tensor<i32>) -> tensor<i32>
      %c_33 = stablehlo.constant dense<0> : tensor<i32>
      %75 = stablehlo.compare EQ, %74, %c_33, SIGNED : (tensor<i32>, tensor<i32>) -> tensor<i1>
      %c_34 = stablehlo.constant dense<1> : tensor<i32>
      %76 = stablehlo.compare EQ, %iterArg_27, %c_34, SIGNED : (tensor<i32>, tensor<i32>) -> tensor<i1>
      %c_35 = stablehlo.constant dense<1> : tensor<i32>
      %77 = stablehlo.subtract %iterArg_27, %c_35 : tensor<i32>
      %c_36 = stablehlo.constant dense<2> : tensor<i32>
      %78 = func.call @floor_divide(%77, %c_36) : (tensor<i32>, tensor<i32>) -> tensor<i32>
      %c_37 = stablehlo.constant dense<0> : tensor<i32>
      %79 = stablehlo.compare EQ, %78, %c_37, SIGNED : (tensor<i32>, tensor<i32>) -> tensor<i1>
      %80 = stablehlo.convert %78 : (tensor<i32>) -> tensor<f32>
      %81 = stablehlo.add %iterArg, %iterArg_25 : tensor<f32>
      %82 = stablehlo.negate %81 : tensor<f32>
      %83 = stablehlo.multiply %82, %iterArg_26 : tensor<f32>
      %cst_38 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
      %84 = stablehlo.add %iterArg, %cst_38 : tensor<f32>
      %85 = stablehlo.divide %83, %84 : tensor<f32>
      %86 = stablehlo.add %iterArg, %80 : tensor<f32>
      %87 = stablehlo.negate %86 : tensor<f32>
      %88 = stablehlo.add %iterArg, %iterArg_25 : tensor<f32>
      %89 = stablehlo.add %88, %80 : tensor<f32>
      %90 = stablehlo.multiply %87, %89 : tensor<f32>
      %91 = stablehlo.multiply %90, %iterArg_26 : tensor<f32>
      %cst_39 = stablehlo.constant dense<2.000000e+00> : tensor<f32>
      %92 = stablehlo.multiply %cst_39, %80 : tensor<f32>
      %93 = stablehlo.add %iterArg, %92 : tensor<f32>
      %cst_40 = stablehlo.constant dense<2.000000e+00> : tensor<f32>
      %94 = stablehlo.multiply %cst_40, %80 : tensor<f32>
      %95 = stablehlo.add %iterArg, %94 : tensor<f32>
      %cst_41 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
      %96 = stablehlo.add %95, %cst_41 : tensor<f32>
      %97 = stablehlo.multiply %93, %96 : tensor<f32>
      %98 = stablehlo.divide %91, %97 : tensor<f32>
      %99 = stablehlo.select %79, %85, %98 : tensor<i1>, tensor<f32>
      %100 = stablehlo.subtract %iterArg_25, %80 : tensor<f32>
      %101 = stablehlo.multiply %80, %100 : tensor<f32>
      %102 = stablehlo.multiply %101, %iterArg_26 : tensor<f32>
      %cst_42 = stablehlo.constant dense<2.000000e+00> : tensor<f32>
      %103 = stablehlo.multiply %cst_42, %80 : tensor<f32>
      %104 = stablehlo.add %iterArg, %103 : tensor<f32>
      %cst_43 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
      %105 = stablehlo.subtract %104, %cst_43 : tensor<f32>
      %cst_44 = stablehlo.constant dense<2.000000e+00> : tensor<f32>
      %106 = stablehlo.multiply %cst_44, %80 : tensor<f32>
      %107 = stablehlo.add %iterArg, %106 : tensor<f32>
      %108 = stablehlo.multiply %105, %107 : tensor<f32>
      %109 = stablehlo.divide %102, %108 : tensor<f32>
      %110 = stablehlo.select %75, %99, %109 : tensor<i1>, tensor<f32>
      %cst_45 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
      %111 = stablehlo.select %76, %cst_45, %110 : tensor<i1>, tensor<f32>
      %c_46 = stablehlo.constant dense<0> : tensor<i32>
      %112 = stablehlo.compare EQ, %iterArg_27, %c_46, SIGNED : (tensor<i32>, tensor<i32>) -> tensor<i1>
      %cst_47 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
      %cst_48 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
      %113 = stablehlo.select %112, %cst_48, %cst_47 : tensor<i1>, tensor<f32>
      %114 = stablehlo.divide %111, %iterArg_29 : tensor<f32>
      %115 = stablehlo.add %113, %114 : tensor<f32>
      %116 = stablehlo.abs %115 : tensor<f32>
      %cst_49 = stablehlo.constant dense<5.96046448E-8> : tensor<f32>
      %117 = stablehlo.compare LT, %116, %cst_49, FLOAT : (tensor<f32>, tensor<f32>) -> tensor<i1>
      %cst_50 = stablehlo.constant dense<5.96046448E-8> : tensor<f32>
      %118 = stablehlo.select %117, %cst_50, %115 : tensor<i1>, tensor<f32>
      %119 = stablehlo.multiply %111, %iterArg_30 : tensor<f32>
      %120 = stablehlo.add %113, %119 : tensor<f32>
      %121 = stablehlo.abs %120 : tensor<f32>
      %cst_51 = stablehlo.constant dense<5.96046448E-8> : tensor<f32>
      %122 = stablehlo.compare LT, %121, %cst_51, FLOAT : (tensor<f32>, tensor<f32>) -> tensor<i1>
      %cst_52 = stablehlo.constant dense<5.96046448E-8> : tensor<f32>
      %123 = stablehlo.select %122, %cst_52, %120 : tensor<i1>, tensor<f32>
      %cst_53 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
      %124 = stablehlo.broadcast_in_dim %cst_53, dims = [] : (tensor<f32>) -> tensor<f32>
      %125 = stablehlo.divide %124, %123 : tensor<f32>
      %126 = stablehlo.multiply %118, %125 : tensor<f32>
      %127 = stablehlo.multiply %iterArg_31, %126 : tensor<f32>
      %c_54 = stablehlo.constant dense<1> : tensor<i32>
      %128 = stablehlo.add %iterArg_27, %c_54 : tensor<i32>
      %cst_55 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
      %129 = stablehlo.subtract %126, %cst_55 : tensor<f32>
      %130 = stablehlo.abs %129 : tensor<f32>
      %cst_56 = stablehlo.constant dense<5.96046448E-8> : tensor<f32>
      %131 = stablehlo.compare GE, %130, %cst_56, FLOAT : (tensor<f32>, tensor<f32>) -> tensor<i1>
      %c_57 = stablehlo.constant dense<false> : tensor<i1>
      %132 = stablehlo.reduce(%131 init: %c_57) applies stablehlo.or across dimensions = [] : (tensor<i1>, tensor<i1>) -> tensor<i1>
      stablehlo.return %iterArg, %iterArg_25, %iterArg_26, %128, %132, %118, %125, %127 : tensor<f32>, tensor<f32>, tensor<f32>, tensor<i32>, tensor<i1>, tensor<f32>, tensor<f32>, tensor<f32>
    }
    %46 = chlo.lgamma %37 : tensor<f32> -> tensor<f32>
    %47 = stablehlo.add %36, %37 : tensor<f32>
    %48 = chlo.lgamma %47 : tensor<f32> -> tensor<f32>
    %49 = stablehlo.subtract %46, %48 : tensor<f32>
    %50 = chlo.lgamma %36 : tensor<f32> -> tensor<f32>
    %51 = stablehlo.add %50, %49 : tensor<f32>
    %cst_20 = stablehlo.constant dense<2.3509887E-38> : tensor<f32>
    %52 = stablehlo.compare LT, %36, %cst_20, FLOAT : (tensor<f32>, tensor<f32>) -> tensor<i1>
    %53 = stablehlo.negate %39 : tensor<f32>
    %54 = stablehlo.log_plus_one %53 : tensor<f32>
    %55 = stablehlo.multiply %54, %37 : tensor<f32>
    %56 = stablehlo.subtract %55, %49 : tensor<f32>
    %57 = stablehlo.exponential %56 : tensor<f32>
    %58 = stablehlo.log %39 : tensor<f32>
    %59 = stablehlo.multiply %58, %36 : tensor<f32>
    %60 = stablehlo.negate %39 : tensor<f32>
    %61 = stablehlo.log_plus_one %60 : tensor<f32>
    %62 = stablehlo.multiply %61, %37 : tensor<f32>
    %63 = stablehlo.add %59, %62 : tensor<f32>
    %64 = stablehlo.subtract %63, %51 : tensor<f32>
    %65 = stablehlo.exponential %64 : tensor<f32>
    %66 = stablehlo.divide %65, %36 : tensor<f32>
    %67 = stablehlo.select %52, %57, %66 : tensor<i1>, tensor<f32>
    %68 = stablehlo.multiply %45#7, %67 : tensor<f32>
    %cst_21 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %69 = stablehlo.subtract %cst_21, %68 : tensor<f32>
    %70 = stablehlo.select %35, %68, %69 : tensor<i1>, tensor<f32>
    %cst_22 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %71 = stablehlo.select %17, %cst_22, %70 : tensor<i1>, tensor<f32>
    %cst_23 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %72 = stablehlo.select %20, %cst_23, %71 : tensor<i1>, tensor<f32>
    %cst_24 = stablehlo.constant dense<0x7FC00000> : tensor<f32>
    %73 = stablehlo.select %30, %cst_24, %72 : tensor<i1>, tensor<f32>
    return %73 : tensor<f32>
  }
  func.func private @remainder(%arg0: tensor<i32>, %arg1: tensor<i32>) -> tensor<i32> {
    %c = stablehlo.constant dense<0> : tensor<i32>
    %0 = stablehlo.compare EQ, %arg1, %c, SIGNED : (tensor<i32>, tensor<i32>) -> tensor<i1>
    %c_0 = stablehlo.constant dense<1> : tensor<i32>
    %1 = call @_where(%0, %c_0, %arg1) : (tensor<i1>, tensor<i32>, tensor<i32>) -> tensor<i32>
    %2 = stablehlo.remainder %arg0, %1 : tensor<i32>
    %c_1 = stablehlo.constant dense<0> : tensor<i32>
    %3 = stablehlo.compare NE, %2, %c_1, SIGNED : (tensor<i32>, tensor<i32>) -> tensor<i1>
    %c_2 = stablehlo.constant dense<0> : tensor<i32>
    %4 = stablehlo.compare LT, %2, %c_2, SIGNED : (tensor<i32>, tensor<i32>) -> tensor<i1>
    %c_3 = stablehlo.constant dense<0> : tensor<i32>
    %5 = stablehlo.compare LT, %1, %c_3, SIGNED : (tensor<i32>, tensor<i32>) -> tensor<i1>
    %6 = stablehlo.compare NE, %4, %5, UNSIGNED : (tensor<i1>, tensor<i1>) -> tensor<i1>
    %7 = stablehlo.and %6, %3 : tensor<i1>
    %8 = stablehlo.add %2, %1 : tensor<i32>
    %9 = stablehlo.select %7, %8, %2 : tensor<i1>, tensor<i32>
    return %9 : tensor<i32>
  }
  func.func private @_where(%arg0: tensor<i1>, %arg1: tensor<i32>, %arg2: tensor<i32>) -> tensor<i32> {
    %0 = stablehlo.select %arg0, %arg1, %arg2 : tensor<i1>, tensor<i32>
    return %0 : tensor<i32>
  }
  func.func private @floor_divide(%arg0: tensor<i32>, %arg1: tensor<i32>) -> tensor<i32> {
    %0 = stablehlo.divide %arg0, %arg1 : tensor<i32>
    %1 = stablehlo.sign %arg0 : tensor<i32>
    %2 = stablehlo.sign %arg1 : tensor<i32>
    %3 = stablehlo.compare NE, %1, %2, SIGNED : (tensor<i32>, tensor<i32>) -> tensor<i1>
    %4 = stablehlo.remainder %arg0, %arg1 : tensor<i32>
    %c = stablehlo.constant dense<0> : tensor<i32>
    %5 = stablehlo.compare NE, %4, %c, SIGNED : (tensor<i32>, tensor<i32>) -> tensor<i1>
    %c_0 = stablehlo.constant dense<false> : tensor<i1>
    %6 = stablehlo.broadcast_in_dim %c_0, dims = [] : (tensor<i1>) -> tensor<i1>
    %7 = stablehlo.compare NE, %3, %6, UNSIGNED : (tensor<i1>, tensor<i1>) -> tensor<i1>
    %8 = stablehlo.convert %7 : tensor<i1>
    %c_1 = stablehlo.constant dense<false> : tensor<i1>
    %9 = stablehlo.broadcast_in_dim %c_1, dims = [] : (tensor<i1>) -> tensor<i1>
    %10 = stablehlo.compare NE, %5, %9, UNSIGNED : (tensor<i1>, tensor<i1>) -> tensor<i1>
    %11 = stablehlo.convert %10 : tensor<i1>
    %12 = stablehlo.and %8, %11 : tensor<i1>
    %c_2 = stablehlo.constant dense<1> : tensor<i32>
    %13 = stablehlo.subtract %0, %c_2 : tensor<i32>
    %14 = call @_where_0(%12, %13, %0) : (tensor<i1>, tensor<i32>, tensor<i32>) -> tensor<i32>
    return %14 : tensor<i32>
  }
  func.func private @_where_0(%arg0: tensor<i1>, %arg1: tensor<i32>, %arg2: tensor<i32>) -> tensor<i32> {
    %0 = stablehlo.select %arg0, %arg1, %arg2 : tensor<i1>, tensor<i32>
    return %0 : tensor<i32>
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
module = SimpleNamespace(text=MODULE, inputs=tensors((('float32', ()), ('float32', ()), ('float32', ()))), outputs=tensors((('float32', ()),)))

def run(*inputs):
    return [np.asarray(output) for output in InterpretedModule(module).run([inputs[index] for index in (0, 1, 2)])]

inputs = [
    np.array(5e+36, 'float32'),  # a
    np.array(1.0, 'float32'),  # b
    np.array(0.0, 'float32'),  # x
]
outputs = run(*inputs)
got = float(outputs[0][()])
expected = 0.0  # from the NumPy reference
print("expected", expected, "got", got)
sys.exit(0 if np.isfinite(got) else 1)
