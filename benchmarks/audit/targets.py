"""Audits one target: runs a program with every value class, and has each result judged as it is and corrupted."""

from collections.abc import Iterator, Sequence
from functools import cache

from benchmarks.audit.corruptions import Counts
from difftest.backends.process import ProcessBackend
from difftest.backends.protocol import Backend
from difftest.generate import floats, sizes
from difftest.generate.stream import Stream
from difftest.harness.checker import Checker
from difftest.program.chooser import NotApplicableError
from difftest.records import BackendOptions
from difftest.spec import scope
from difftest.spec.schema import OpSpec

_MOST_WORK = 2**10
"""The oracle examines only a sample of very many wrong elements, and the audit needs its answer on each."""
_CANDIDATES = 8


def streams(specs: Sequence[OpSpec], mode: str, seed: int, others: int) -> Iterator[Stream]:
    """Yields each op in float32, or else in its first dtype, and in `others` more dtypes that the seed picks."""
    for spec in specs:
        main = Stream(spec, "float32" if "float32" in spec.dtypes else spec.dtypes[0], mode, seed)
        rest = main.rng("audit").permutation([dtype for dtype in spec.dtypes if dtype != main.dtype])
        yield from (main, *(Stream(spec, str(dtype), mode, seed) for dtype in rest[:others]))


def audit(stream: Stream, backend: Backend) -> Counts:
    """Returns the counts, which are empty if the mode doesn't apply or the backend gives no result."""
    counts, rng = Counts(), stream.rng("corruptions")
    try:
        index = _largest_affordable(stream)
        checker = Checker(stream.program(index))
        for draw in range(len(floats.CLASSES)):
            with scope.quietly():
                case = stream.case(checker.program, index, draw)
                if not isinstance(got := checker.outcome_on(backend, case), tuple):
                    break
                counts.add(checker.truth(case), got, checker.standard(case, backend), rng)
    except NotApplicableError:
        pass
    return counts


@cache
def _backend() -> Backend:
    return ProcessBackend(BackendOptions(timeout=10))


def audit_in_a_worker(stream: Stream) -> Counts:
    return audit(stream, _backend())


def _largest_affordable(stream: Stream) -> int:
    slots = [slot for slot, size_class in enumerate(sizes.SCHEDULE) if size_class.name in ("small", "medium")]
    indexes = [slot + turn * len(sizes.SCHEDULE) for turn in range(_CANDIDATES) for slot in slots][:_CANDIDATES]
    works = {index: stream.program(index).work for index in indexes}
    return max(works, key=lambda index: works[index] if works[index] <= _MOST_WORK else -works[index])
