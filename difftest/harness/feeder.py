"""Keeps a backend busy with later cases, and with later programs, while earlier ones are judged."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field

from difftest.backends.ahead import RunAhead
from difftest.backends.process import ProcessBackend
from difftest.harness import support
from difftest.harness.checker import Checker
from difftest.program.batch import CaseBatch, batched
from difftest.program.program import Case

_MOST_ELEMENTS = 2**23
"""Drawing stops while this many elements wait to be judged."""


@dataclass(eq=False)
class Load:
    """Cases of one program that go to the backend in one request."""

    checker: Checker
    batch: CaseBatch
    run: RunAhead | None = None

    @property
    def elements(self) -> int:
        return len(self.batch.cases) * self.checker.program.work


@dataclass(eq=False)
class Supply:
    """The cases of one program: those that are yet to be drawn, and the loads that are yet to be judged."""

    checker: Checker
    undrawn: Iterator[CaseBatch]
    loads: deque[Load] = field(default_factory=deque)
    error: Exception | None = None
    """What drawing raised. It is raised again once the loads before it have been judged."""

    def draw(self) -> bool:
        """Draws one more load, and returns whether there was one."""
        try:
            self.loads.append(Load(self.checker, next(self.undrawn)))
        except StopIteration:
            return False
        except Exception as error:
            self.error = error
            return False
        return True


class Feeder:
    """Draws and sends the loads of several programs in order. It has no thread, so it acts only when it is called."""

    def __init__(self, backend: ProcessBackend, add_a_program: Callable[[], bool]) -> None:
        """`add_a_program` calls `add` for the program that is to be checked next, or returns False."""
        self._backend = backend
        self._add_a_program = add_a_program
        self._supplies: list[Supply] = []

    def add(self, cases: Iterable[Case], checker: Checker) -> Supply:
        self._supplies.append(Supply(checker, batched(cases, in_loads=True)))
        return self._supplies[-1]

    def drop(self, supply: Supply) -> None:
        self._supplies.remove(supply)

    def loads_of(self, supply: Supply) -> Iterator[Load]:
        while supply.loads or supply.draw():
            yield supply.loads[0]
            supply.loads.popleft()
        if supply.error:
            raise supply.error

    def send(self, load: Load) -> RunAhead:
        load.run = load.run or RunAhead(self._backend, load.checker.source, load.batch.inputs)
        return load.run

    def draw_during(self, run: RunAhead) -> None:
        """Draws ahead until a run has ended, or there is no room for more."""
        while not run.has_ended() and self._draw():
            pass

    def feed(self) -> None:
        """Gives the backend its next load if it has ended the last, and has another ready for it."""
        self._send_the_next()
        if all(load.run for load in self._loads()) and self._draw():
            self._send_the_next()

    def _send_the_next(self) -> None:
        last = None
        for load in self._loads():
            if load.run is None:
                if last:  # On an accelerator this has the program traced, which is best done while it is loaded.
                    last.checker.standard(last.batch.cases[0], self._backend)
                if not support.known_lack(load.checker.program, self._backend):
                    self.send(load)
                return
            last = load
            # Nothing is sent after an error until that has been looked into, since the same may happen again.
            if not load.run.has_ended() or load.run.error:
                return

    def _loads(self) -> Iterator[Load]:
        return (load for supply in self._supplies for load in supply.loads)

    def _draw(self) -> bool:
        if sum(load.elements for load in self._loads()) >= _MOST_ELEMENTS:
            return False
        return any(supply.draw() for supply in self._supplies) or (self._add_a_program() and self._supplies[-1].draw())
