"""Says in NumPy what a `shard_map` does: its body runs for each device in turn, on that device's blocks.

Each device is a coroutine. It waits at a collective until the others of its group have come, so a body may have any
control flow, even where the devices go different ways.
"""

import contextvars
import itertools
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from greenlet import getcurrent, greenlet

from difftest.program.mesh import Box, Mesh, Sharding

Spec: TypeAlias = tuple[tuple[str, ...] | None, ...]
"""For each axis of an array, the axes of the mesh that split it."""


class DeadlockError(Exception):
    """Some devices wait at a collective that others of their group never reach."""


class _Waiting(NamedTuple):
    name: str
    groups: Sequence[Sequence[int]]
    collective: Callable[..., Sequence[Any]]
    operands: Sequence[Any]


def together(
    name: str, groups: Sequence[Sequence[int]], collective: Callable[..., Sequence[Any]], operands: Sequence[Any]
) -> Any:
    """Returns this device's results of the collective `name`, which takes and gives a row for each device."""
    scheduler = getcurrent().parent
    assert scheduler
    return scheduler.switch(_Waiting(name, groups, collective, operands))


def over_devices(
    body: Callable[..., Sequence[Any]],
    axes: tuple[tuple[str, int], ...],
    in_specs: Sequence[Spec],
    out_specs: Sequence[Spec],
    operands: Sequence[Any],
    on_unequal: Callable[[int], None] | None = None,
) -> tuple[Any, ...]:
    """Returns the results of a `shard_map`. Raises DeadlockError.

    `on_unequal` is given the number of each result that is declared to be replicated, and is not.
    """
    mesh = Mesh(axes)
    blocks = [
        [array[(*_slices(box), ...)] for box in Sharding(mesh, spec).boxes(array.shape)]
        for array, spec in zip(operands, in_specs, strict=True)
    ]
    returned = _run_all(body, [[each[device] for each in blocks] for device in range(mesh.size)])
    results = []
    for number, (spec, parts) in enumerate(zip(out_specs, zip(*returned, strict=True), strict=True)):
        places = list(zip(*(mesh.indexes(names or ()) for names in spec), strict=True)) or [()] * mesh.size
        first = dict(reversed(list(zip(places, parts, strict=True))))
        pairs = zip(places, parts, strict=True)
        if on_unequal and any(np.asarray(part).tobytes() != np.asarray(first[at]).tobytes() for at, part in pairs):
            on_unequal(number)
        results.append(_joined(first, [mesh.parts(names or ()) for names in spec]))
    return tuple(results)


def _slices(box: Box) -> list[slice]:
    return list(itertools.starmap(slice, box))


def _joined(parts: dict[tuple[int, ...], Any], counts: Sequence[int], place: tuple[int, ...] = ()) -> Any:
    if (axis := len(place)) == len(counts):
        return parts[place]
    along = [_joined(parts, counts, (*place, index)) for index in range(counts[axis])]
    return np.concatenate(along, axis) if len(along) > 1 else along[0]


def _run_all(body: Callable[..., Sequence[Any]], arguments: Sequence[Sequence[Any]]) -> list[Any]:
    devices = [greenlet(body) for _ in arguments]
    for device in devices:
        device.gr_context = contextvars.copy_context()  # NumPy keeps there what it does about floating-point errors.
    states = [device.switch(*given) for device, given in zip(devices, arguments, strict=True)]
    while waiting := {number: state for number, state in enumerate(states) if isinstance(state, _Waiting)}:
        ready = next(filter(None, (_ready_with(state, waiting) for state in waiting.values())), None)
        if ready is None:
            raise DeadlockError("some devices wait at a collective that the others never reach")
        first = waiting[ready[0]]
        # The devices that are elsewhere are in other groups, so what stands in for their rows is not used.
        rows = [(waiting[number] if number in ready else first).operands for number in range(len(devices))]
        results = first.collective(*(np.stack(column) for column in zip(*rows, strict=True)))
        for number in ready:
            states[number] = devices[number].switch([result[number, ...] for result in results])
    return states


def _ready_with(state: _Waiting, waiting: dict[int, _Waiting]) -> list[int]:
    """Returns the devices of the groups that have wholly come to the same collective."""
    there = {number for number, other in waiting.items() if other.name == state.name}
    return [number for group in state.groups if there.issuperset(group) for number in group]
