# Finding: log_ndtr float32 jit: inaccurate for 2.1 <= x <= 13
# Seen with interpreter 1.17.0, jax 0.10.2, jaxlib 0.10.2, Python 3.11.7, Linux x86_64, cpu.
import sys
import numpy as np
import ml_dtypes

# The module is JAX's lowering of:
# def kernel(x):
#     return jax.scipy.special.log_ndtr(x)
# 
# run = jax.jit(kernel)
MODULE = r'''
module @jit_kernel attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<f32>) -> (tensor<f32> {jax.result_info = "result[0]"}) {
    %cst = stablehlo.constant dense<5.000000e+00> : tensor<f32>
    %0 = stablehlo.compare GT, %arg0, %cst, FLOAT : (tensor<f32>, tensor<f32>) -> tensor<i1>
    %1 = stablehlo.negate %arg0 : tensor<f32>
    %cst_0 = stablehlo.constant dense<-1.000000e+01> : tensor<f32>
    %2 = stablehlo.maximum %arg0, %cst_0 : tensor<f32>
    %3 = call @_where(%0, %1, %2) : (tensor<i1>, tensor<f32>, tensor<f32>) -> tensor<f32>
    %cst_1 = stablehlo.constant dense<0.707106769> : tensor<f32>
    %4 = stablehlo.multiply %3, %cst_1 : tensor<f32>
    %5 = stablehlo.abs %4 : tensor<f32>
    %cst_2 = stablehlo.constant dense<0.707106769> : tensor<f32>
    %6 = stablehlo.compare LT, %5, %cst_2, FLOAT : (tensor<f32>, tensor<f32>) -> tensor<i1>
    %7 = chlo.erf %4 : tensor<f32> -> tensor<f32>
    %cst_3 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %8 = stablehlo.add %cst_3, %7 : tensor<f32>
    %cst_4 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %9 = stablehlo.compare GT, %4, %cst_4, FLOAT : (tensor<f32>, tensor<f32>) -> tensor<i1>
    %10 = chlo.erfc %5 : tensor<f32> -> tensor<f32>
    %cst_5 = stablehlo.constant dense<2.000000e+00> : tensor<f32>
    %11 = stablehlo.subtract %cst_5, %10 : tensor<f32>
    %12 = chlo.erfc %5 : tensor<f32> -> tensor<f32>
    %13 = stablehlo.select %9, %11, %12 : tensor<i1>, tensor<f32>
    %14 = stablehlo.select %6, %8, %13 : tensor<i1>, tensor<f32>
    %cst_6 = stablehlo.constant dense<5.000000e-01> : tensor<f32>
    %15 = stablehlo.multiply %cst_6, %14 : tensor<f32>
    %16 = stablehlo.negate %15 : tensor<f32>
    %cst_7 = stablehlo.constant dense<-1.000000e+01> : tensor<f32>
    %17 = stablehlo.compare GT, %arg0, %cst_7, FLOAT : (tensor<f32>, tensor<f32>) -> tensor<i1>
    %18 = stablehlo.log %15 : tensor<f32>
    %cst_8 = stablehlo.constant dense<-1.000000e+01> : tensor<f32>
    %19 = stablehlo.minimum %arg0, %cst_8 : tensor<f32>
    %20 = chlo.square %19 : tensor<f32> -> tensor<f32>
    %cst_9 = stablehlo.constant dense<-5.000000e-01> : tensor<f32>
    %21 = stablehlo.multiply %cst_9, %20 : tensor<f32>
    %22 = stablehlo.negate %19 : tensor<f32>
    %23 = stablehlo.log %22 : tensor<f32>
    %24 = stablehlo.subtract %21, %23 : tensor<f32>
    %cst_10 = stablehlo.constant dense<0.918938517> : tensor<f32>
    %25 = stablehlo.subtract %24, %cst_10 : tensor<f32>
    %26 = chlo.square %19 : tensor<f32> -> tensor<f32>
    %cst_11 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %27 = stablehlo.divide %cst_11, %26 : tensor<f32>
    %cst_12 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %28 = stablehlo.add %cst_12, %27 : tensor<f32>
    %29 = stablehlo.multiply %26, %26 : tensor<f32>
    %cst_13 = stablehlo.constant dense<3.000000e+00> : tensor<f32>
    %30 = stablehlo.divide %cst_13, %29 : tensor<f32>
    %cst_14 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %31 = stablehlo.add %cst_14, %30 : tensor<f32>
    %32 = stablehlo.multiply %29, %26 : tensor<f32>
    %cst_15 = stablehlo.constant dense<1.500000e+01> : tensor<f32>
    %33 = stablehlo.divide %cst_15, %32 : tensor<f32>
    %34 = stablehlo.add %28, %33 : tensor<f32>
    %35 = stablehlo.multiply %32, %26 : tensor<f32>
    %cst_16 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %36 = stablehlo.add %cst_16, %31 : tensor<f32>
    %37 = stablehlo.subtract %36, %34 : tensor<f32>
    %38 = stablehlo.log %37 : tensor<f32>
    %39 = stablehlo.add %25, %38 : tensor<f32>
    %40 = call @_where(%17, %18, %39) : (tensor<i1>, tensor<f32>, tensor<f32>) -> tensor<f32>
    %41 = call @_where(%0, %16, %40) : (tensor<i1>, tensor<f32>, tensor<f32>) -> tensor<f32>
    return %41 : tensor<f32>
  }
  func.func private @_where(%arg0: tensor<i1>, %arg1: tensor<f32>, %arg2: tensor<f32>) -> tensor<f32> {
    %0 = stablehlo.select %arg0, %arg1, %arg2 : tensor<i1>, tensor<f32>
    return %0 : tensor<f32>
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
module = SimpleNamespace(text=MODULE, inputs=tensors((('float32', ()),)), outputs=tensors((('float32', ()),)))

def run(*inputs):
    return [np.asarray(output) for output in InterpretedModule(module).run([inputs[index] for index in (0,)])]

inputs = [
    np.array(4.0, 'float32'),  # x
]
outputs = run(*inputs)
got = float(outputs[0][()])
expected = -3.1671743377489206e-05  # from the NumPy reference
print("expected", expected, "got", got)
sys.exit(0 if abs(got - expected) <= 6e-11 else 1)
