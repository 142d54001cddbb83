"""Carries requests and arrays between a worker and its backend's process."""

from __future__ import annotations

import functools
import json
import math
import mmap
import socket
from typing import Any

import numpy as np

from . import mapped_arrays

SHARED_BYTES = 2**24
"""The size of the shared memory for each direction."""


class Channel:
    """A length and JSON on a socket. Arrays are raw bytes, in shared memory while they fit, and else on the socket.

    Pickle is unsafe, and .npy loses bfloat16.
    """

    def __init__(self, connection: socket.socket, shared: int, *, is_child: bool) -> None:
        """`shared` is a file's descriptor, or -1."""
        self.connection = connection
        memory = np.frombuffer(mmap.mmap(shared, 2 * SHARED_BYTES), np.uint8) if shared >= 0 else np.empty(0, np.uint8)
        self.outgoing, self.incoming = memory.reshape(2, -1)[:: -1 if is_child else 1]
        self.used = 0

    def send(self, header: dict[str, Any], arrays: Any = ()) -> None:
        layouts, streamed = [], []
        for array in mapped_arrays.in_turn(arrays):
            fits = self.used + array.nbytes < len(self.outgoing)
            layouts.append([_name_of(array.dtype), array.shape, self.used if fits else None])
            if fits:
                np.ndarray(array.shape, array.dtype, self.outgoing, self.used)[...] = array
                self.used += -(-array.nbytes // 64) * 64
            elif array.size:
                streamed.append(array)
        text = json.dumps({**header, "arrays": layouts}).encode()
        self.connection.sendall(len(text).to_bytes(8, "little") + text)
        for array in mapped_arrays.in_turn(streamed):
            self.connection.sendall(np.ascontiguousarray(array).reshape(-1).view(np.uint8).data)

    def receive(self, *, borrowing: bool = False) -> tuple[dict[str, Any], list[Any]]:
        """Raises EOFError when the other side has gone. Borrowed arrays last until it sends again."""
        length = int.from_bytes(self._read(np.empty(8, np.uint8)).tobytes(), "little")
        header = json.loads(self._read(np.empty(length, np.uint8)).tobytes())
        # The other side speaks only once it has taken all that was sent.
        self.used = 0
        kept: Any = np.asarray if borrowing else np.array
        return header, [
            self._read(_aligned(shape, dtype)) if at is None else kept(np.ndarray(shape, dtype, self.incoming, at))
            for dtype, shape, at in header.pop("arrays")
        ]

    def _read(self, array: Any) -> Any:
        remaining = array.reshape(-1).view(np.uint8).data
        while remaining.nbytes:
            count = self.connection.recv_into(remaining)
            if not count:
                raise EOFError
            remaining = remaining[count:]
        return array


def _aligned(shape: list[int], dtype: str) -> Any:
    """Returns an empty array that XLA on CPU can use where it lies, so that a model's weights are not held twice."""
    memory = np.empty(math.prod(shape) * np.dtype(dtype).itemsize + 64, np.uint8)
    return np.ndarray(shape, dtype, memory, -memory.ctypes.data % 64)


@functools.cache
def _name_of(dtype: Any) -> str:
    return str(dtype.name)
