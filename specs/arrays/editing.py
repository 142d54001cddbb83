"""NumPy's functions that write in place, as functions that return a copy, and its results at a fixed length."""

from typing import Any

import numpy as np


def sized(values: Any, size: int, fill: Any) -> Any:
    """The values cut or filled to a length along their first axis, as JAX's `size` and `fill_value` ask."""
    filling = np.full((max(size - len(values), 0), *values.shape[1:]), fill, values.dtype)
    return np.concatenate([values[:size], filling])


def _written(write: Any, x: Any, new: Any) -> Any:
    """Lets `write` put positions in an array of positions, so that a derivative can follow the values."""
    places = np.arange(x.size).reshape(x.shape)
    write(places, x.size + np.arange(new.size).reshape(new.shape))
    return np.concatenate([x.reshape(-1), new.reshape(-1)])[places]


def fill_diagonal(x: Any, new: Any) -> Any:
    return _written(np.fill_diagonal, x, new)


def place(x: Any, mask: Any, new: Any) -> Any:
    return _written(lambda target, values: np.place(target, mask, values), x, new)


def put(x: Any, indices: Any, new: Any, mode: Any) -> Any:
    return _written(lambda target, values: np.put(target, indices, values, mode), x, new)


def put_along_axis(x: Any, indices: Any, new: Any, axis: int) -> Any:
    return _written(lambda target, values: np.put_along_axis(target, indices, values, axis), x, new)
