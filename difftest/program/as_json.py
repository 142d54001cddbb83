"""Writes a program as JSON, and reads it back.

A part of a program is an object whose `type` names its class. A spec's op is written by its name alone, since each
machine finds the spec and its modules for itself.
"""

import dataclasses
import json
import math
from collections.abc import Callable, Mapping
from typing import Any

import numpy as np

from difftest.program.mesh import Mesh, Sharding
from difftest.program.ops import Access, Collective, Kernel, Op, Opaque, Primitive, ShardMap, SpecOp
from difftest.program.program import Constant, Node, Operand, Program, Result, TensorType, Written
from difftest.spec.schema import Input, OpSpec

_OPS = (Op, Kernel, ShardMap, Access, Opaque, Primitive, Collective)
_PARTS = (Program, Node, Operand, Constant, Result, TensorType, Written, Mesh, Sharding, *_OPS)
_NOT_DATA = ("spec", "in_jax", "runnable")

_READERS: dict[str, Callable[..., Any]] = {
    **{part.__name__: part for part in _PARTS},
    "Input": Input,
    "dict": lambda items: dict(items),
    "list": lambda items: list(items),
    "dtype": lambda name: np.dtype(name),
    "float": lambda text: float(text),
}


def dumps(program: Program) -> str:
    return json.dumps(_written(program), allow_nan=False, separators=(",", ":"))


def loads(text: str, spec_of: Callable[[str], OpSpec]) -> Program:
    """Returns the program that `dumps` wrote. `spec_of` finds the spec of an op by its name."""
    readers = _READERS | {"SpecOp": lambda name: SpecOp(name, spec_of(name))}

    def read(value: Any) -> Any:
        if isinstance(value, dict):
            return readers[value["type"]](**{key: read(item) for key, item in value.items() if key != "type"})
        return tuple(map(read, value)) if isinstance(value, list) else value

    program: Program = read(json.loads(text))
    return program


def _written(value: Any) -> Any:
    if dataclasses.is_dataclass(value):
        names = (field.name for field in dataclasses.fields(value) if field.name not in _NOT_DATA)
        return {"type": type(value).__name__, **{name: _written(getattr(value, name)) for name in names}}
    match value:
        case Input():
            return {
                "type": "Input",
                **{key: _written(item) for key, item in value.model_dump(exclude_defaults=True).items()},
            }
        case Mapping():
            return {"type": "dict", "items": _written(tuple(value.items()))}
        case list():
            return {"type": "list", "items": _written(tuple(value))}
        case tuple():
            return list(map(_written, value))
        case np.dtype():
            return {"type": "dtype", "name": value.name}
        case float() if not math.isfinite(value):
            return {"type": "float", "text": str(value)}
    return value
