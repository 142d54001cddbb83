"""Turns a StableHLO module into a JAX function, so that it can be traced as any model is.

Each op becomes the primitive that JAX lowers to it. Any other keeps its name, and has no reference.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import cache, cached_property, partial
from typing import Any

import jax
import numpy as np
from jax import lax
from jax.extend import core
from jax.extend.mlir import ir

from difftest import dtypes
from difftest.errors import UsageError, describe
from difftest.readers import changes, stablehlo_ops
from difftest.readers.assembler import Change, dropped_sharding
from difftest.readers.jaxpr import SOURCE_SCOPE, is_the_users, place_of

_DTYPES = {"i1": "bool", "bf16": "bfloat16", "complex<f32>": "complex64", "complex<f64>": "complex128"}
_KINDS = {"f": "float", "i": "int", "si": "int", "ui": "uint", "f8": "float8_"}
_RETURNS = ("func.return", "stablehlo.return")
_DECOMPOSED = ("logistic", "batch_norm_inference", "batch_norm_training")
"""The ops that JAX never lowers to, so that the backend is given several others for each."""


def type_of(value: Any) -> jax.ShapeDtypeStruct:
    """Returns the shape and dtype of an MLIR value. Raises UsageError unless it is a tensor of a fixed shape."""
    if not (isinstance(value.type, ir.RankedTensorType) and value.type.has_static_shape):
        raise UsageError(
            f"the module has a value of the type {value.type}. Only tensors of fixed shapes can be traced."
        )
    element = str(value.type.element_type)
    name = _DTYPES.get(element) or re.sub(r"^(f8|[su]?i|f)", lambda kind: _KINDS[kind[0]], element).lower()
    if name not in dtypes.NAMES:
        raise UsageError(f"the module has a tensor of {element}, which difftest has no dtype for.")
    return jax.ShapeDtypeStruct(tuple(value.type.shape), np.dtype(name))  # type: ignore[no-untyped-call]


class Translator:
    """The main function of a module, to be called while JAX traces."""

    def __init__(self, module: Any, file: str) -> None:
        self.module, self.file = module, file
        functions = (op for op in module.body.operations if op.operation.name == "func.func")
        self.functions = {op.attributes["sym_name"].value: op for op in functions}
        if "main" not in self.functions and len(self.functions) != 1:
            raise UsageError(f"{file} must have a function named main, or only one function.")
        self.main = self.functions.get("main") or next(iter(self.functions.values()))
        self._calls: list[str] = []
        """The source of each call that is under way."""
        self.changes = [dropped_sharding(file)] if _is_partitioned(module) else []
        """What the function has left out of the module so far."""

    def __call__(self, *arrays: Any) -> list[Any]:
        return self._region(self.main.regions[0], {}, *arrays)

    def _region(self, region: Any, outer: dict[Any, Any], *arguments: Any) -> list[Any]:
        block = region.blocks[0]
        values = outer | dict(zip(block.arguments, arguments, strict=True))
        for op in (view.operation for view in block.operations):
            operands = [values[operand] for operand in op.operands]
            if op.name in _RETURNS:
                break
            source = self._source_of(op)
            try:
                with jax.named_scope(SOURCE_SCOPE + source):
                    results = self._results(op, operands, [partial(self._region, each, values) for each in op.regions])
            except (TypeError, ValueError, RecursionError) as error:
                raise UsageError(f"{source}: can't read this {op.name}: {describe(error)}") from None
            is_one = len(op.results) == 1 and not (isinstance(results, list | tuple) and op.name != "stablehlo.tuple")
            values.update(zip(op.results, [results] if is_one else results, strict=True))
        return operands

    def _results(self, op: Any, operands: list[Any], regions: list[Callable[..., list[Any]]]) -> Any:
        name = op.name.partition(".")[2]
        if name == "custom_call":
            name = op.attributes["call_target_name"].value.removeprefix("mhlo.").removeprefix("stablehlo.")
        self.changes += self._changes_to(op, name)
        if name in ("call", "composite"):
            self._calls.append(self._source_of(op))
            called = self.functions[op.attributes["callee" if name == "call" else "decomposition"].value]
            results = self._region(called.regions[0], {}, *operands)
            self._calls.pop()
            return results
        if name in ("tuple", "get_tuple_element"):
            return tuple(operands) if name == "tuple" else [operands[0][op.attributes["index"].value]]
        if name == "while":
            return lax.while_loop(lambda carry: regions[0](*carry)[0], lambda carry: regions[1](*carry), operands)
        if name == "if":
            return lax.cond(operands[0], *regions)
        # The number of a platform is known here, and the branches for the others may hold what only they can run.
        is_known = len(operands) == 1 and isinstance(operands[0], np.ndarray) and not operands[0].shape
        if name == "convert" and is_known and operands[0].dtype.kind == type_of(op.results[0]).dtype.kind == "i":
            return operands[0].astype(type_of(op.results[0]).dtype)
        if name == "case" and is_known:
            return regions[int(operands[0]) if 0 <= operands[0] < len(regions) else -1]()
        if name == "case":
            # StableHLO takes the last branch for a negative index, and JAX would take the first.
            return lax.switch(lax.select(operands[0] < 0, np.int32(len(regions)), operands[0]), regions)
        types = list(map(type_of, op.results))
        results = stablehlo_ops.translated(name, stablehlo_ops.Op(op, operands, regions, types, self._resource))
        return _opaque(name).bind(*operands, types=tuple(types)) if results is None else results

    def _changes_to(self, op: Any, name: str) -> Iterator[Change]:
        attributes = op.attributes
        if name == "optimization_barrier":
            yield changes.dropped_barrier(self._source_of(op))
        if name == "composite":
            yield from changes.inlined_composite(attributes["name"].value, self._source_of(op))
        if name in _DECOMPOSED:
            yield Change(name, self._source_of(op), "the backend was given other ops in its place")
        if "result_accuracy" in attributes and "DEFAULT" not in str(attributes["result_accuracy"]):
            yield Change("result_accuracy", self._source_of(op), "the accuracy that the op asks for was dropped")
        if "mhlo.frontend_attributes" in attributes and name not in stablehlo_ops.CPU_KERNELS:
            yield Change("xla_metadata", self._source_of(op), "the attributes for XLA were dropped")
        if op.name.startswith("check.") or name.startswith("check."):
            yield Change(f"check.{name.removeprefix('check.')}", self._source_of(op), "the expectation was dropped")

    @cached_property
    def _resources(self) -> dict[str, str]:
        # The first four bytes of each are its alignment.
        return dict(re.findall(r'(?m)^ +(\S+): "0x\w{8}(\w*)"', str(self.module).partition("dialect_resources:")[2]))

    def _resource(self, name: str) -> str:
        if name not in self._resources:
            raise ValueError(f"the file has no data for the constant {name}")
        return f'"0x{self._resources[name]}"'

    def _source_of(self, op: Any) -> str:
        """Returns the innermost place in the user's code that the op's location names, or else its line in the file."""
        places = re.findall(r'"([^"]+)":(\d+)', str(op.location))
        for file, line in places:
            if file != "-" and is_the_users(file):
                return place_of(file, line)
        if places and places[0][0] == "-":
            return f"{self.file}:{places[0][1]}"
        return self._calls[-1] if self._calls else ":".join(places[0]) if places else self.file


def _is_partitioned(module: Any) -> bool:
    """Whether a module is for several devices: by its own count, by a mesh, or by a sharding that lists them."""
    text = module.operation.get_asm(large_elements_limit=1, large_resource_limit=1)
    counts = re.findall(r"mhlo\.num_partitions = (\d+)", text)
    for listed in re.findall(r"sdy\.mesh [^\[]*\[(.*?)\]|devices=\[(.*?)\]", text):
        counts += re.findall(r"(?:^|[=,]) ?(\d+)", "".join(listed))
    return any(int(count) > 1 for count in counts)


@cache
def _opaque(name: str) -> Any:
    """Returns a primitive that has only a name and the types of its results."""

    def refuse(*_: Any, types: Sequence[Any]) -> None:
        raise NotImplementedError("it is no op of JAX's")

    primitive = core.Primitive(f"{name} (StableHLO)")
    primitive.multiple_results = True
    primitive.def_impl(refuse)  # type: ignore[no-untyped-call]
    primitive.def_abstract_eval(lambda *_, types: [jax.core.ShapedArray(each.shape, each.dtype) for each in types])  # type: ignore[no-untyped-call]
    return primitive
