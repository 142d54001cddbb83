"""Looks into a failure on a mesh: whether one device has it, which shards are wrong, and which partitioners have it."""

import contextlib
from collections import defaultdict
from dataclasses import replace

import numpy as np

from difftest.backends.standalone.errors import KernelError
from difftest.errors import DifftestError
from difftest.harness.checker import Checker
from difftest.harness.support import UnsupportedError
from difftest.oracle.verdict import Verdict
from difftest.program import shardings
from difftest.program.mesh import Box
from difftest.program.modes.stack import stack_of
from difftest.program.program import Program
from difftest.program.source import Source, source_of
from difftest.records import JAX, Shard, Sharded
from difftest.triage.shrink.search import Search

_ON_A_MESH = frozenset({"shard_map", "sharding_constraint", "reshard"})
_PARTITIONERS = {"Shardy": True, "GSPMD": False}
"""The value of the setting that asks for each."""


def fails_on_one_device(search: Search) -> bool | None:
    """Returns None if the case can't run there, or if it then neither passes nor fails in the same way."""
    program = shardings.on_one_device(search.program)
    if program is None:
        return None
    with contextlib.suppress(KernelError):  # A user's function may have a mesh of its own.
        traced = search.backend.frontend.trace(source_of(program), list(search.case.inputs.values()))
        if not _ON_A_MESH.isdisjoint(traced.primitives):
            return None
    return _fails(search, _verdict(search, program, source_of(program)))


def looked_into(search: Search, *, is_right_on_one_device: bool) -> Sharded:
    learnt = Sharded(is_right_on_one_device=is_right_on_one_device)
    if search.backend.options.kind != JAX:
        return learnt
    source, partitioners = source_of(search.program), {}
    # A crash gives no outputs to ask about, so a program that does nothing is asked for the partitioner's name.
    idle = replace(source, body=f"{source.body}\nrun = lambda *inputs: ()")
    default = _partitioner(search, idle)
    for name, value in _PARTITIONERS.items():
        setting = f'\njax.config.update("jax_use_shardy_partitioner", {value})'
        if name != default and _partitioner(search, replace(idle, body=idle.body + setting)) == name:
            verdict = _verdict(search, search.program, replace(source, body=source.body + setting))
            partitioners = {} if (fails := _fails(search, verdict)) is None else {default: True, name: fails}
    return learnt.model_copy(update={"shards": _shards(search, source), "partitioners": partitioners})


def _verdict(search: Search, program: Program, source: Source) -> Verdict | None:
    with contextlib.suppress(DifftestError, UnsupportedError):
        checker = Checker(program)
        checker.source = source
        search.spare_the_second_try(checker)
        return checker.check(replace(search.case, program=program), search.backend)
    return None


def _fails(search: Search, verdict: Verdict | None) -> bool | None:
    if verdict and not verdict.mismatches:
        return False if verdict.compared > 2 * verdict.unjudged else None
    return (verdict and any(search.is_the_same_failure(each.evidence) for each in verdict.mismatches)) or None


def _partitioner(search: Search, source: Source) -> str:
    with contextlib.suppress(KernelError):
        return search.backend.frontend.partitioning(source, list(search.case.inputs.values())).partitioner
    return ""


def _shards(search: Search, source: Source) -> tuple[Shard, ...]:
    program, element = search.program, search.evidence.element
    if not element or program.output.compare or not (verdict := _verdict(search, program, source)) or not verdict.truth:
        return ()
    wrong = np.zeros(verdict.truth[element.output].shape, bool)
    for mismatch in verdict.mismatches:
        if mismatch.evidence.element and mismatch.evidence.element.output == element.output:
            wrong.flat[mismatch.elements] = True
    mesh, name = program.meshes[0], program.outputs[element.output] if program.outputs else ""
    is_returned = not stack_of(program.mode).derivative and not program.batch_size
    if is_returned and (stated := program.shardings.get(name)) and None not in stated.axes:
        mesh, boxes = stated.mesh, stated.boxes(wrong.shape)  # Uneven shards are joined before they are returned.
    else:
        try:
            held = search.backend.frontend.partitioning(source, list(search.case.inputs.values())).boxes[element.output]
        except KernelError:
            return ()
        boxes = [held[place] for place in mesh.places if place in held]
    holders: defaultdict[Box, list[dict[str, int]]] = defaultdict(list)
    for box, place in zip(boxes, mesh.coordinates(), strict=False):
        holders[box].append(place)
    return tuple(
        Shard(
            devices={axis: index for axis, index in places[0].items() if all(each[axis] == index for each in places)},
            box=box,
            wrong=int(wrong[tuple(slice(*along) for along in box)].sum()),
        )
        for box, places in holders.items()
        if all(start < stop for start, stop in box)
    )
