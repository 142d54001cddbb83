"""JAX's rules of promotion, as its page "Type promotion semantics" draws them: the join of two types in a lattice."""

from typing import Any

import numpy as np

# A Python number has a weak type, which is named here as in Python.
_NEXT_UP = {
    "bool": ["int"],
    "int": ["uint8", "int8"],
    "uint8": ["uint16", "int16"],
    "uint16": ["uint32", "int32"],
    "uint32": ["uint64", "int64"],
    "uint64": ["float"],
    "int8": ["int16"],
    "int16": ["int32"],
    "int32": ["int64"],
    "int64": ["float"],
    "float": ["complex", "float16", "bfloat16"],
    "bfloat16": ["float32"],
    "float16": ["float32"],
    "float32": ["float64", "complex64"],
    "float64": ["complex128"],
    "complex": ["complex64"],
    "complex64": ["complex128"],
    "complex128": [],
}
_DEFAULTS = {"int": ("int32", "int64"), "float": ("float32", "float64"), "complex": ("complex64", "complex128")}


def _from_here_up(name: str) -> set[str]:
    return {name}.union(*map(_from_here_up, _NEXT_UP[name]))


def join(one: Any, other: Any) -> Any:
    """The dtype of an operation on two dtypes or Python numbers. x64 is on if a dtype has 64 bits."""
    names = [each.name if isinstance(each, np.dtype) else type(each).__name__ for each in (one, other)]
    common = _from_here_up(names[0]) & _from_here_up(names[1])
    least = next(name for name in common if _from_here_up(name) == common)
    x64 = any(name in ("int64", "uint64", "float64", "complex128") for name in names)
    return np.dtype(_DEFAULTS[least][x64] if least in _DEFAULTS else least)


def promoted(x: Any, to: Any) -> Any:
    """An operand as the operation sees it. ml_dtypes has no casts from some of its types to complex ones."""
    x = np.asarray(x)
    return (x.astype(np.float32) if x.dtype.name == "bfloat16" else x).astype(to)
