"""Turns what people type in Python into the notation of a spec. Anything unknown is left to validation."""

from collections.abc import Iterator, Mapping
from typing import Any

import numpy as np

from difftest.errors import abbreviate

_INPUT_FORMS = 'a shape such as "m k" or (3, 4), a dict such as {"shape": "n", "min": 0}, an array, or a pytree of such'


def _is_array(value: Any) -> bool:
    return hasattr(value, "__array__") and not isinstance(value, type)


def plain(value: Any) -> Any:
    """Returns plain data: lists for tuples, Python numbers for NumPy's, NumPy arrays for JAX's, names for dtypes."""
    if isinstance(value, Mapping):
        return {str(plain(key)): plain(item) for key, item in value.items()}
    if isinstance(value, list | tuple | range):
        return [plain(item) for item in value]
    if isinstance(value, np.dtype | type):
        return np.dtype(value).name
    if isinstance(value, np.generic):
        return value.item()
    return np.asarray(value) if _is_array(value) else value


def _is_shape(value: Any) -> bool:
    return isinstance(value, tuple) and (not value or any(isinstance(item, int | np.integer) for item in value))


def as_positional(inputs: Any) -> list[Any]:
    """Returns a list of inputs, given a sequence of them or a single one. `inputs` is not a mapping."""
    return list(inputs) if isinstance(inputs, list | tuple) and not _is_shape(inputs) else [inputs]


def input_entry(name: str, value: Any) -> Any:
    """Returns the spec's keys for an input, or an array if the input is fixed. Raises ValueError."""
    if isinstance(value, str | tuple):
        return {"shape": plain(value)}
    if _is_array(value):
        return np.asarray(value)
    if hasattr(value, "shape") and hasattr(value, "dtype"):
        return {"shape": plain(value.shape), "dtype": np.dtype(value.dtype).name}
    if not isinstance(value, Mapping):
        raise ValueError(f"the input {name!r} must be {_INPUT_FORMS}, not {abbreviate(repr(value))}.")
    return plain(value)


def dim_entry(value: Any) -> Any:
    """Returns the spec's keys for a dim that is given as a size, or as an inclusive (min, max)."""
    if isinstance(value, tuple | list) and len(value) == 2:
        return dict(zip(("min", "max"), plain(value), strict=True))
    return dict.fromkeys(("min", "max"), int(value)) if isinstance(value, int | np.integer) else plain(value)


def attr_entry(name: str, value: Any) -> Any:
    """Returns the spec's keys for an attr, given a list or range to choose from or one value. Raises ValueError."""
    if not isinstance(value, Mapping):
        value = {"choice": value if isinstance(value, list | range) else [value]}
    choices = value.get("choice")
    is_dtypes = isinstance(choices, list | tuple) and all(isinstance(choice, np.dtype | type) for choice in choices)
    entry = plain({"dtype": choices} if choices and is_dtypes and len(value) == 1 else value)
    for leaf in leaves(entry.get("choice")):
        if not isinstance(leaf, int | float | str | None):
            advice = "Bind it with functools.partial, or make an array an input."
            raise ValueError(f"the attr {name!r} can't be a {type(leaf).__name__}: attrs are plain data. {advice}")
    return entry


def leaves(data: Any) -> Iterator[Any]:
    if isinstance(data, dict | list):
        for item in data.values() if isinstance(data, dict) else data:
            yield from leaves(item)
    else:
        yield data
