"""Turns the values written in an example into arrays."""

import math
from typing import Any

import numpy as np

from difftest import dtypes, numbers
from difftest.dtypes import Array, DType, Shape
from difftest.errors import abbreviate
from difftest.spec.captured import Captured
from difftest.spec.yaml_reader import plain_scalar


def written(array: Array) -> Any:
    """Returns an array as an example spells it."""
    values = [numbers.to_json(value) for value in array.flat]
    return {"shape": list(array.shape), "values": values} if array.ndim > 1 else values if array.ndim else values[0]


def shape_of(literal: Any) -> Shape:
    return literal.shape if isinstance(literal, Captured | np.ndarray) else flatten(literal)[0]


def flatten(literal: Any) -> tuple[Shape, list[Any]]:
    """Returns the shape and elements of nested lists, or of {shape, values}. Raises ValueError."""
    if isinstance(literal, dict):
        return _flat_form(literal)
    shape: list[int] = []
    level = [literal]
    while any(isinstance(item, list) for item in level):
        if not all(isinstance(item, list) and len(item) == len(level[0]) for item in level):
            raise ValueError("its rows differ in length.")
        shape.append(len(level[0]))
        level = [element for item in level for element in item]
    return tuple(shape), [_number(item) for item in level]


def _flat_form(literal: dict[str, Any]) -> tuple[Shape, list[Any]]:
    shape, values = literal.get("shape"), literal.get("values")
    if (
        set(literal) - {"dtype"} != {"shape", "values"}
        or not isinstance(values, list)
        or not isinstance(shape, list)
        or not all(type(size) is int and size >= 0 for size in shape)
    ):
        raise ValueError("write it as nested lists, or as {shape: [...], values: [...]}.")
    if math.prod(shape) != len(values):
        raise ValueError(f"the shape {shape} holds {math.prod(shape)} values, not {len(values)}.")
    return tuple(shape), [_number(item) for item in values]


def _number(item: Any) -> int | float | complex:
    value = plain_scalar(item.strip()) if isinstance(item, str) else item
    if isinstance(value, int | float | complex):
        return value
    try:
        return complex(value.replace(" ", ""))
    except (ValueError, AttributeError):
        raise ValueError(f"{abbreviate(repr(item))} is not a number.") from None


def _converted(array: Array, dtype: DType) -> Array:
    is_rounded = dtypes.is_inexact(dtype) and (dtypes.is_complex(dtype) or not dtypes.is_complex(array.dtype))
    if array.dtype == dtype or (is_rounded and dtypes.is_numeric(array.dtype)):
        return numbers.cast(array, dtype)
    return to_array({"shape": list(array.shape), "values": array.ravel().tolist()}, dtype)


def to_array(literal: Any, dtype: DType) -> Array:
    """Returns a literal as an array of `dtype`. Rounds floats, and raises ValueError for any other misfit."""
    if isinstance(literal, Captured):
        return literal.read(dtype)
    if isinstance(literal, np.ndarray):
        return _converted(literal, dtype)
    shape, values = flatten(literal)
    if not dtypes.is_complex(dtype) and (found := [value for value in values if isinstance(value, complex)]):
        raise ValueError(f"{found[0]} is complex, and the dtype is {dtype}.")
    if dtypes.is_inexact(dtype):
        try:
            return numbers.from_json(values, dtype).reshape(shape)
        except OverflowError:
            raise ValueError(f"a value is too large for {dtype}.") from None
    low, high = dtypes.limits(dtype)
    for value in values:
        if not low <= value <= high or value != int(value):
            raise ValueError(f"{abbreviate(str(value))} is not a value of {dtype}.")
    return np.array([int(value) for value in values], dtype).reshape(shape)
