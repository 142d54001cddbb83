"""The collectives in NumPy. An array has a row for each device, and `groups` lists the devices that work together."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

Groups = Sequence[Sequence[int]]


def _by_group(function: Callable[[list[Any]], Sequence[Any]], x: Any, groups: Groups) -> Any:
    """`function` takes the rows of a group's devices, and gives theirs of the result."""
    rows: dict[int, Any] = {}
    for group in groups:
        rows.update(zip(group, function([x[device, ...] for device in group]), strict=True))
    return np.stack([rows[device] for device in range(len(rows))])


def reduce(ufunc: np.ufunc, x: Any, groups: Groups) -> Any:
    return _by_group(lambda rows: [ufunc.reduce(np.stack(rows), 0, x.dtype)] * len(rows), x, groups)


def gather(x: Any, groups: Groups, axis: int, is_tiled: bool) -> Any:
    return _by_group(lambda rows: [(np.concatenate if is_tiled else np.stack)(rows, axis)] * len(rows), x, groups)


def scatter_sums(x: Any, groups: Groups, axis: int, is_tiled: bool) -> Any:
    def scattered(rows: list[Any]) -> list[Any]:
        parts = np.split(np.add.reduce(np.stack(rows), 0, x.dtype), len(rows), axis)
        return [part if is_tiled else part.squeeze(axis) for part in parts]

    return _by_group(scattered, x, groups)


def exchange(x: Any, groups: Groups, split_axis: int, concat_axis: int) -> Any:
    def exchanged(rows: list[Any]) -> list[Any]:
        sent = [np.split(row, len(rows), split_axis) for row in rows]
        return [np.concatenate(received, concat_axis) for received in zip(*sent, strict=True)]

    return _by_group(exchanged, x, groups)


def permute(x: Any, groups: Groups, pairs: Sequence[tuple[int, int]]) -> Any:
    """Each pair has a source and a destination. A device to which nothing is sent gets zeros."""

    def permuted(rows: list[Any]) -> list[Any]:
        received = {destination % len(rows): rows[source % len(rows)] for source, destination in pairs}
        return [received.get(number, np.zeros_like(rows[0])) for number in range(len(rows))]

    return _by_group(permuted, x, groups)
