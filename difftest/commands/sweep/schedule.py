"""The orders in which a sweep runs its units."""

import heapq
import math
import random
from collections import Counter, deque
from collections.abc import Iterator
from dataclasses import dataclass, replace

from difftest.engine.plan import Plan, applies
from difftest.engine.schedule import Finished, Schedule
from difftest.engine.units import Unit
from difftest.generate.stream import Stream
from difftest.records import Key, UnitDone

_FIRST_PROGRAMS = (0, 1, 3, 5, 7, 8, 9, 12, 13)
"""The programs whose size classes are neither empty nor huge. A budget may allow only one, so the seed picks it."""
_PROGRAMS_BEFORE_GIVING_UP = 6
_LEAST_SECONDS = 0.05
_LEAST_DRAWS = 8
_SECONDS_FOR_WITNESSES_ALONE = 20
_SHARE_FOR_WITNESSES = 0.2
"""After their first seconds, witnesses get this share of the time. A large baseline would take all of it."""


def _ops_in_turn(plan: Plan) -> list[Stream]:
    """Returns the streams so that every op comes once before any comes twice, starting with float32 under jit."""
    streams = list(plan.streams.values())
    random.Random(plan.seed).shuffle(streams)
    streams.sort(key=lambda stream: (not applies(stream), (stream.dtype, stream.mode) != ("float32", "jit")))
    turns: list[tuple[int, int, Stream]] = []
    seen: Counter[str] = Counter()
    for stream in streams:
        turns.append((seen[stream.spec.op], len(turns), stream))
        seen[stream.spec.op] += 1
    return [stream for *_, stream in sorted(turns)]


def _first_round(plan: Plan, streams: list[Stream], programs: dict[Key, int]) -> Iterator[Unit]:
    yield from (unit for stream in streams for unit in plan.witnesses(stream))
    for stream in streams:
        yield from plan.examples(stream)
        if stream.key in programs:
            yield plan.program(stream, programs[stream.key])


def in_rounds(plan: Plan, finished: Finished) -> Schedule:
    """Schedules a sweep with a fixed number of programs, so that every target runs once before any runs twice."""
    streams = _ops_in_turn(plan)
    live = [stream for stream in streams if applies(stream) and plan.programs]
    later = (plan.program(stream, index) for index in range(1, plan.programs) for stream in live)
    return Schedule([*_first_round(plan, streams, {stream.key: 0 for stream in live}), *later], finished)


@dataclass
class _TargetUsage:
    stream: Stream
    next_index: int
    programs: int = 0
    seconds: float = 0
    elements: int = 0
    decided: int = 0
    cases: int = 0
    has_failed: bool = False
    first_seconds: float = 0
    later_seconds: float = 0
    """`first_seconds` is the time that the first cases of the programs took, and this is that of the other cases."""

    @property
    def draws(self) -> float:
        """The number of draws that take about as long as a compile. Where cases are slow, another shape pays better."""
        if self.cases <= self.programs or not self.later_seconds:
            return math.inf
        per_case = self.later_seconds / (self.cases - self.programs)
        return max(self.first_seconds / max(self.programs, 1) / per_case, _LEAST_DRAWS)

    @property
    def due(self) -> float:
        """The weighted time that the target has used. The target with the least goes next.

        Time is shared out, so cheap targets get more programs. These get less time:
        those that have a new finding already, those whose elements seldom pass or fail, and those that only run the op
        in another place.
        """
        if self.programs >= _PROGRAMS_BEFORE_GIVING_UP and not self.cases:
            return math.inf
        weight = 1 if self.stream.mode in ("jit", "grad", "const") else 0.5
        weight *= 0.25 if self.has_failed else 1
        return self.seconds / (weight * (0.25 + self.decided / max(self.elements, 1)))


class Endless(Schedule):
    """The schedule of a sweep that has only a budget: one round, and then more programs where they pay."""

    def __init__(self, plan: Plan, finished: Finished) -> None:
        streams = _ops_in_turn(plan)
        first = {
            stream.key: int(stream.rng("first program").choice(_FIRST_PROGRAMS))
            for stream in streams
            if applies(stream)
        }
        # Until every target has been reached, another target is worth more than another draw.
        with_few_draws = replace(plan, draws=_LEAST_DRAWS) if plan.thrifty else plan
        super().__init__(_first_round(with_few_draws, streams, first), finished)
        self.witnesses = deque(unit for unit in self.waiting if unit.of_entry)
        self.waiting = deque(unit for unit in self.waiting if not unit.of_entry)
        self.seconds_for_witnesses: float = _SECONDS_FOR_WITNESSES_ALONE
        self.plan = plan
        self.finished = finished
        self.accounts = {
            stream.key: _TargetUsage(stream, first[stream.key] + 1) for stream in streams if stream.key in first
        }
        self.queue = [(0.0, key) for key in self.accounts]
        heapq.heapify(self.queue)

    def take(self) -> Unit | None:
        if self.witnesses and self.seconds_for_witnesses > 0:
            return self.witnesses.popleft()
        if self.waiting:
            return super().take()
        while self.queue:
            due, key = heapq.heappop(self.queue)
            account = self.accounts[key]
            if key[0] in self.dropped or account.due == math.inf:
                continue
            if account.due > due:
                heapq.heappush(self.queue, (account.due, key))
                continue
            # Paid in advance, so that several workers can share a target without all going to the same one.
            account.seconds += _LEAST_SECONDS
            heapq.heappush(self.queue, (account.due, key))
            while (key, (True, True, account.next_index)) in self.finished:
                account.next_index += 1
            account.next_index += 1
            unit = self.plan.program(account.stream, account.next_index - 1)
            return replace(unit, draws=int(min(self.plan.draws, account.draws))) if self.plan.thrifty else unit
        return self.witnesses.popleft() if self.witnesses else None

    def drop(self, op: str) -> None:
        super().drop(op)
        self.witnesses = deque(unit for unit in self.witnesses if unit.key[0] != op)

    def note(self, done: UnitDone) -> None:
        self.seconds_for_witnesses += done.seconds * (_SHARE_FOR_WITNESSES - done.of_entry)
        if account := self.accounts.get(done.key):
            account.programs += not done.is_example
            account.seconds += done.seconds
            if not done.is_example:
                account.cases += done.cases
                account.first_seconds += done.first_seconds
                account.later_seconds += done.seconds - done.first_seconds
            account.elements += done.elements
            account.decided += done.decided
            account.has_failed |= any(failures.entry is None for failures in done.failures)

    def is_through(self, key: Key) -> bool:
        return False
