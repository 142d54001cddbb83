"""Keeps a large model's weights in a file, so that they take no memory here while a backend has its own copy."""

from __future__ import annotations

import contextlib
import ctypes
import gc
import mmap
import tempfile
from collections.abc import Iterable, Iterator
from typing import Any

import numpy as np

LEAST_BYTES = 2**18
"""A smaller array is not worth a place in the file."""


class _Mapping(mmap.mmap):
    """Tells the file of `in_a_file` from any that a user has mapped."""


def in_a_file(arrays: dict[str, Any]) -> dict[str, Any]:
    """Returns read-only copies of the arrays, which lie in a temporary file that has no name."""
    with tempfile.TemporaryFile() as file:
        starts: dict[int, int] = {}
        for array in arrays.values():
            if id(array) not in starts:
                starts[id(array)] = file.seek(-(-file.tell() // 64) * 64)
                file.write(np.ascontiguousarray(array).reshape(-1).view(np.uint8).data)
        file.flush()
        mapping = _Mapping(file.fileno(), 0, access=mmap.ACCESS_READ)
    return {name: np.ndarray(x.shape, x.dtype, mapping, starts[id(x)]) for name, x in arrays.items()}


def page_out(arrays: Iterable[Any]) -> None:
    """Gives the file's pages back to the system, if any of these arrays lies there. They are read again when used."""
    for base in arrays:
        while isinstance(base, np.ndarray):
            base = base.base
        if isinstance(base, _Mapping):
            base.madvise(mmap.MADV_DONTNEED)
            return


def in_turn(arrays: Iterable[Any]) -> Iterator[Any]:
    """Yields the arrays, and pages each out when the next is asked for."""
    for array in arrays:
        yield array
        page_out([array])


def give_back_what_is_free() -> None:
    """Returns to the system the memory of the arrays that were copied, which glibc would keep for later."""
    gc.collect()
    with contextlib.suppress(AttributeError, OSError):
        ctypes.CDLL(None).malloc_trim(0)
