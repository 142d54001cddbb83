# Finding: rfft float32 jit: crash
# Seen with interpreter 1.17.0, jax 0.10.2, jaxlib 0.10.2, Python 3.11.7, Linux x86_64, cpu.
import sys
import numpy as np
import ml_dtypes

# The module is JAX's lowering of:
# def kernel(x):
#     n = 1
#     length = 1
#     resized = False
#     norm = 'backward'
#     return jnp.fft.rfft(x, length if resized else n, norm=norm)
# 
# run = jax.jit(kernel)
MODULE = r'''
module @jit_kernel attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<1xf32>) -> (tensor<1xcomplex<f32>> {jax.result_info = "result[0]"}) {
    %c = stablehlo.constant dense<0> : tensor<i32>
    %0 = call @_pad(%arg0, %c) : (tensor<1xf32>, tensor<i32>) -> tensor<1xf32>
    %1 = call @fft(%0) : (tensor<1xf32>) -> tensor<1xcomplex<f32>>
    %cst = stablehlo.constant dense<(1.000000e+00,0.000000e+00)> : tensor<complex<f32>>
    %2 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<complex<f32>>) -> tensor<1xcomplex<f32>>
    %3 = stablehlo.multiply %1, %2 : tensor<1xcomplex<f32>>
    return %3 : tensor<1xcomplex<f32>>
  }
  func.func private @_pad(%arg0: tensor<1xf32>, %arg1: tensor<i32>) -> tensor<1xf32> {
    %0 = stablehlo.convert %arg1 : (tensor<i32>) -> tensor<f32>
    %1 = stablehlo.pad %arg0, %0, low = [0], high = [0], interior = [0] : (tensor<1xf32>, tensor<f32>) -> tensor<1xf32>
    return %1 : tensor<1xf32>
  }
  func.func private @fft(%arg0: tensor<1xf32>) -> tensor<1xcomplex<f32>> {
    %0 = stablehlo.fft %arg0, type = RFFT, length = [1] : (tensor<1xf32>) -> tensor<1xcomplex<f32>>
    return %0 : tensor<1xcomplex<f32>>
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
module = SimpleNamespace(text=MODULE, inputs=tensors((('float32', (1,)),)), outputs=tensors((('complex64', (1,)),)))

def run(*inputs):
    return [np.asarray(output) for output in InterpretedModule(module).run([inputs[index] for index in (0,)])]

inputs = [
    np.array([0.0], 'float32'),  # x
]
if "--here" not in sys.argv:  # so that the crash becomes exit code 1
    import subprocess
    code = subprocess.call([sys.executable, __file__, "--here"])
    sys.exit(f"crashed with code {code}" if code else 0)
outputs = run(*inputs)
print("It runs.")
