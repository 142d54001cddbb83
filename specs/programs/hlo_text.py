"""Runs StableHLO text from JAX: one op within a traced function, or a whole module as it is."""

import functools
import importlib
import re
from collections.abc import Sequence
from typing import Any

import jax
import numpy as np
from jax.interpreters import mlir
from jaxlib import xla_client
from jaxlib.mlir import ir
from jaxlib.mlir.dialects import func


@functools.cache
def _primitive() -> Any:
    primitive = importlib.import_module("jax.extend.core").Primitive("stablehlo_text")

    def lowered(context: Any, *operands: Any, text: str, **_: Any) -> Any:
        module, parsed = context.module_context.module, ir.Module.parse(text)
        name = mlir.merge_mlir_modules(module, f"text_{len(module.body.operations)}", parsed)
        called: Any = ir.SymbolTable(module.operation)[name]
        return func.CallOp(called.type.results, name, list(operands)).results

    primitive.multiple_results = True
    primitive.def_impl(lambda *operands, **params: jax.jit(functools.partial(primitive.bind, **params))(*operands))
    primitive.def_abstract_eval(lambda *_, results, **__: [jax.core.ShapedArray(*each[::-1]) for each in results])
    mlir.register_lowering(primitive, lowered)
    return primitive


def _called(text: str, results: Sequence[Any], operands: Sequence[Any]) -> Any:
    products = re.findall(r"stablehlo\.(?:dot|convolution).*", text)
    precision = {"precision": "HIGHEST" if all("HIGHEST" in each for each in products) else "DEFAULT"}
    types = tuple((np.dtype(dtype), tuple(shape)) for dtype, shape in results)
    outputs = _primitive().bind(*operands, text=text, results=types, **(precision if products else {}))
    return outputs[0] if len(outputs) == 1 else tuple(outputs)


def _type(dtype: Any, shape: Sequence[int]) -> str:
    name = {"bool": "i1", "bfloat16": "bf16", "complex64": "complex<f32>", "complex128": "complex<f64>"}.get(
        np.dtype(dtype).name
    ) or re.sub("loat|nt|_(.*)", lambda part: (part[1] or "").upper(), np.dtype(dtype).name)
    return f"tensor<{''.join(f'{size}x' for size in shape)}{name}>"


def op(
    name: str, results: Any, *operands: Any, attributes: str = "", regions: str = "", functions: str = "", **lists: Any
) -> Any:
    """Applies one op. `results` has a dtype and a shape for each, or is only a dtype if the op is elementwise."""
    results = [(results, max((x.shape for x in operands), key=len))] if isinstance(results, str) else results
    arrays = (f"{key} = array<i64{':' * bool(sizes)} {', '.join(map(str, sizes))}>" for key, sizes in lists.items())
    given, gives = [_type(x.dtype, x.shape) for x in operands], ", ".join(_type(*each) for each in results)
    names, values = [f"%x{n}" for n in range(len(given))], ", ".join(f"%y{n}" for n in range(len(results)))
    text = f"""func.func @main({", ".join(map("{}: {}".format, names, given))}) -> ({gives}) {{
        {values} = "{name}"({", ".join(names)}) {regions} {{{", ".join(filter(None, [attributes, *arrays]))}}}
            : ({", ".join(given)}) -> ({gives})
        return {values} : {gives} }} {functions}"""
    return _called(text, results, operands)


@functools.lru_cache(maxsize=1)
def _compiled(text: str, devices: tuple[Any, ...]) -> Any:
    client, options = devices[0].client, xla_client.CompileOptions()
    options.num_partitions = len(devices)
    options.device_assignment = xla_client.DeviceAssignment.create(np.array([[device.id for device in devices]]))
    options.executable_build_options.use_spmd_partitioning = len(devices) > 1
    if "sdy." in text:
        options.executable_build_options.use_shardy_partitioner = True
    if hasattr(client, "compile_and_load"):
        return client.compile_and_load(text, list(devices), options)
    return client.compile(text, options)


def module(text: str, results: Sequence[Any], *operands: Any, partitions: int = 1) -> Any:
    """Hands a module to XLA's client. Within a traced function, it is called from the module that JAX writes."""
    if any(isinstance(x, jax.core.Tracer) for x in operands):
        return _called(text, results, operands)
    config: Any = jax.config
    first = config.jax_default_device or jax.devices()[0]
    devices = tuple(jax.devices(first.platform)[:partitions]) if partitions > 1 else (first,)
    compiled = _compiled(text, devices)
    if partitions == 1:
        outputs = compiled.execute([jax.device_put(x, first) for x in operands])
    else:
        sharding = functools.partial(importlib.import_module("jax.extend.sharding").GSPMDSharding, devices)
        placed = list(map(jax.device_put, operands, map(sharding, compiled.get_parameter_shardings() or ())))
        shards = compiled.execute_sharded(placed).disassemble_into_single_device_arrays()
        shapes, stated = [tuple(shape) for _, shape in results], map(sharding, compiled.get_output_shardings())
        outputs = list(map(jax.make_array_from_single_device_arrays, shapes, stated, shards))
    return outputs[0] if len(outputs) == 1 else tuple(outputs)
