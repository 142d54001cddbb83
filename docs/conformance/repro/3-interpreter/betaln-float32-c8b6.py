# Finding: betaln float32 jit: wrong NaN
# Seen with interpreter 1.17.0, jax 0.10.2, jaxlib 0.10.2, Python 3.11.7, Linux x86_64, cpu.
import sys
import numpy as np
import ml_dtypes
import jax

# The module is JAX's lowering of:
# def kernel(a, b):
#     return jax.scipy.special.betaln(a, b)
# 
# run = jax.jit(kernel)
MODULE = r'''
module @jit_kernel attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<f32>, %arg1: tensor<f32>) -> (tensor<f32> {jax.result_info = "result[0]"}) {
    %0 = stablehlo.minimum %arg0, %arg1 : tensor<f32>
    %1 = stablehlo.maximum %arg0, %arg1 : tensor<f32>
    %2 = chlo.lgamma %0 : tensor<f32> -> tensor<f32>
    %3 = chlo.lgamma %1 : tensor<f32> -> tensor<f32>
    %4 = stablehlo.add %0, %1 : tensor<f32>
    %5 = chlo.lgamma %4 : tensor<f32> -> tensor<f32>
    %6 = stablehlo.subtract %3, %5 : tensor<f32>
    %7 = stablehlo.add %2, %6 : tensor<f32>
    %8 = chlo.lgamma %0 : tensor<f32> -> tensor<f32>
    %9 = stablehlo.divide %0, %1 : tensor<f32>
    %cst = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %10 = stablehlo.add %cst, %9 : tensor<f32>
    %11 = stablehlo.divide %9, %10 : tensor<f32>
    %cst_0 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %12 = stablehlo.add %cst_0, %9 : tensor<f32>
    %13 = stablehlo.divide %9, %12 : tensor<f32>
    %cst_1 = stablehlo.constant dense<5.000000e-01> : tensor<f32>
    %14 = stablehlo.subtract %0, %cst_1 : tensor<f32>
    %15 = stablehlo.add %1, %14 : tensor<f32>
    %16 = stablehlo.multiply %13, %13 : tensor<f32>
    %17 = stablehlo.add %13, %16 : tensor<f32>
    %cst_2 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %18 = stablehlo.add %cst_2, %17 : tensor<f32>
    %19 = stablehlo.multiply %16, %18 : tensor<f32>
    %20 = stablehlo.add %13, %19 : tensor<f32>
    %cst_3 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %21 = stablehlo.add %cst_3, %20 : tensor<f32>
    %22 = stablehlo.multiply %16, %21 : tensor<f32>
    %23 = stablehlo.add %13, %22 : tensor<f32>
    %cst_4 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %24 = stablehlo.add %cst_4, %23 : tensor<f32>
    %25 = stablehlo.multiply %16, %24 : tensor<f32>
    %26 = stablehlo.add %13, %25 : tensor<f32>
    %cst_5 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %27 = stablehlo.add %cst_5, %26 : tensor<f32>
    %28 = stablehlo.multiply %16, %27 : tensor<f32>
    %29 = stablehlo.add %13, %28 : tensor<f32>
    %cst_6 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %30 = stablehlo.add %cst_6, %29 : tensor<f32>
    %cst_7 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %31 = stablehlo.divide %cst_7, %1 : tensor<f32>
    %32 = stablehlo.multiply %31, %31 : tensor<f32>
    %cst_8 = stablehlo.constant dense<-0.00165322958> : tensor<f32>
    %33 = stablehlo.multiply %cst_8, %30 : tensor<f32>
    %34 = stablehlo.multiply %33, %32 : tensor<f32>
    %cst_9 = stablehlo.constant dense<8.373080e-04> : tensor<f32>
    %35 = stablehlo.multiply %cst_9, %27 : tensor<f32>
    %36 = stablehlo.add %34, %35 : tensor<f32>
    %37 = stablehlo.multiply %36, %32 : tensor<f32>
    %cst_10 = stablehlo.constant dense<-5.95202902E-4> : tensor<f32>
    %38 = stablehlo.multiply %cst_10, %24 : tensor<f32>
    %39 = stablehlo.add %37, %38 : tensor<f32>
    %40 = stablehlo.multiply %39, %32 : tensor<f32>
    %cst_11 = stablehlo.constant dense<7.93650688E-4> : tensor<f32>
    %41 = stablehlo.multiply %cst_11, %21 : tensor<f32>
    %42 = stablehlo.add %40, %41 : tensor<f32>
    %43 = stablehlo.multiply %42, %32 : tensor<f32>
    %cst_12 = stablehlo.constant dense<-0.00277777785> : tensor<f32>
    %44 = stablehlo.multiply %cst_12, %18 : tensor<f32>
    %45 = stablehlo.add %43, %44 : tensor<f32>
    %46 = stablehlo.multiply %45, %32 : tensor<f32>
    %cst_13 = stablehlo.constant dense<0.0833333358> : tensor<f32>
    %47 = stablehlo.add %46, %cst_13 : tensor<f32>
    %48 = stablehlo.divide %11, %1 : tensor<f32>
    %49 = stablehlo.multiply %47, %48 : tensor<f32>
    %50 = stablehlo.divide %0, %1 : tensor<f32>
    %51 = stablehlo.log_plus_one %50 : tensor<f32>
    %52 = stablehlo.multiply %15, %51 : tensor<f32>
    %53 = stablehlo.log %1 : tensor<f32>
    %cst_14 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %54 = stablehlo.subtract %53, %cst_14 : tensor<f32>
    %55 = stablehlo.multiply %0, %54 : tensor<f32>
    %56 = stablehlo.compare LE, %52, %55, FLOAT : (tensor<f32>, tensor<f32>) -> tensor<i1>
    %57 = stablehlo.subtract %49, %55 : tensor<f32>
    %58 = stablehlo.subtract %57, %52 : tensor<f32>
    %59 = stablehlo.subtract %49, %52 : tensor<f32>
    %60 = stablehlo.subtract %59, %55 : tensor<f32>
    %61 = call @_where(%56, %58, %60) : (tensor<i1>, tensor<f32>, tensor<f32>) -> tensor<f32>
    %62 = stablehlo.add %8, %61 : tensor<f32>
    %cst_15 = stablehlo.constant dense<8.000000e+00> : tensor<f32>
    %63 = stablehlo.compare LT, %1, %cst_15, FLOAT : (tensor<f32>, tensor<f32>) -> tensor<i1>
    %64 = call @_where(%63, %7, %62) : (tensor<i1>, tensor<f32>, tensor<f32>) -> tensor<f32>
    return %64 : tensor<f32>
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
module = SimpleNamespace(text=MODULE, inputs=tensors((('float32', ()), ('float32', ()))), outputs=tensors((('float32', ()),)))

def run(*inputs):
    return [np.asarray(output) for output in InterpretedModule(module).run([inputs[index] for index in (0, 1)])]

inputs = [
    np.array(0.0, 'float32'),  # a
    np.array(0.0, 'float32'),  # b
]
outputs = run(*inputs)
def unique_part(out):
    return out + 0
wide = lambda a: a if a.dtype.kind in "biu" else a.astype(complex if a.dtype.kind == "c" else float)
out = jax.tree_util.tree_map(lambda leaf: wide(np.asarray(leaf)), tuple(outputs) if len(outputs) > 1 else outputs[0])
outputs = [np.asarray(leaf) for leaf in jax.tree_util.tree_leaves(unique_part(out, ))]
got = float(outputs[0][()])
expected = np.inf  # from the NumPy reference
print("expected", expected, "got", got)
sys.exit(0 if got == expected else 1)
