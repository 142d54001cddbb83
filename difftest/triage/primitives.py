"""Says which JAX primitives a failing case uses, and which of them have to be compiled together to show its defect."""

import contextlib
import time
from dataclasses import replace

from difftest.backends.process import ProcessBackend
from difftest.backends.standalone.errors import KernelError
from difftest.errors import DifftestError
from difftest.harness.checker import Checker
from difftest.harness.support import UnsupportedError
from difftest.program.source import source_of
from difftest.records import JAX
from difftest.triage.shrink.search import Search

_MOST_TRIES = 60
_ADAPTERS = ("broadcast_in_dim", "convert_element_type", "sharding_constraint", "reshard")
"""These only make shapes, dtypes and shardings match, so the same defect comes with and without them."""


def used_by(search: Search) -> tuple[str, ...]:
    """Returns the primitives that compute the case's op, or none if it can't be traced."""
    with contextlib.suppress(KernelError):
        traced = search.backend.frontend.trace(source_of(search.program), list(search.case.inputs.values()))
        return tuple(sorted(traced.primitives - {*_ADAPTERS, "jit", "pjit", "custom_jvp_call"}))
    return ()


def needed_by(search: Search) -> tuple[str, ...]:
    """Returns the primitives in program order, or none if the program can't be traced.

    If they also fail one by one, or can't be taken apart, it returns all that the graph uses, sorted.
    """
    backend = search.backend
    if not isinstance(backend, ProcessBackend):
        return ()
    try:
        names = backend.frontend.steps(source_of(search.program), list(search.case.inputs.values()))
    except KernelError:
        return ()
    can_take_apart = backend.options.kind == JAX and not backend.other and search.evidence.symptom.kind != "timeout"
    can_take_apart = can_take_apart and not search.program.meshes  # A value's sharding would be lost between the parts.
    together = [names[position] for position in _fewest(search, len(names))] if can_take_apart else []
    kept = together or sorted(set(names))
    essential = [name for name in kept if name not in _ADAPTERS]
    return tuple(essential if len(essential) > bool(together) else kept)


def _fails(search: Search, together: list[int]) -> bool:
    with contextlib.suppress(DifftestError, UnsupportedError):
        checker = Checker(search.program)
        search.spare_the_second_try(checker)
        checker.source = replace(checker.source, together=tuple(together))
        mismatches = checker.check(search.case, search.backend).mismatches
        return any(search.is_the_same_failure(mismatch.evidence) for mismatch in mismatches)
    return False


def _fewest(search: Search, count: int) -> list[int]:
    """Leaves out ever smaller stretches of the primitives, for as long as the rest still fail."""
    kept, tries = list(range(count)), 0
    if _fails(search, []) or not _fails(search, kept):
        return []
    for stretch in (2**power for power in reversed(range((count // 2).bit_length()))):
        start = 0
        while start < len(kept) and tries < _MOST_TRIES and time.monotonic() < search.deadline:
            rest, tries = kept[:start] + kept[start + stretch :], tries + 1
            kept, start = (rest, start) if rest and _fails(search, rest) else (kept, start + stretch)
    return kept
