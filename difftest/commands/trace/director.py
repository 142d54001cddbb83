"""Directs a trace. Each op needs the values of those before it, so one step is taken at a time."""

import math
from collections.abc import Callable, Iterator
from typing import TypeAlias

from threadpoolctl import ThreadpoolController

from difftest.backends.protocol import Backend
from difftest.engine.loop import Clock, Director, Loss
from difftest.records import Event, UnitDone
from difftest.spec import scope, timeouts
from difftest.triage.findings import Filed

_Record: TypeAlias = Event | Filed
_Advance: TypeAlias = Callable[[Backend], _Record | None]


class TraceDirector(Director[_Advance]):
    """Has one task, which is to go on as far as the next record. The model's values stay in this process."""

    def __init__(self, records: Iterator[_Record], clock: Clock, emit: Callable[[_Record], None]) -> None:
        super().__init__(clock)
        self.records, self.emit, self.is_done = records, emit, False
        self.libraries = ThreadpoolController()

    def next_task(self, seconds: float) -> _Advance | None:
        return None if self.running or self.is_done else self._advance

    def _advance(self, backend: Backend) -> _Record | None:
        # The references are difftest's own, and take as long as the model's sizes make them.
        # Their blocks are too small for BLAS's threads, which would only spin while the backend needs the cores.
        with scope.quietly(), timeouts.default_limit(math.inf), self.libraries.limit(limits=1):
            return next(self.records, None)

    def finish(self, task: _Advance, result: _Record | None, seconds: float) -> None:
        if isinstance(result, UnitDone):
            result = result.model_copy(update={"clock": round(self.clock.elapsed, 3)})
        if result is None:
            self.is_done = True
        else:
            self.emit(result)

    def lose(self, task: _Advance, loss: Loss) -> None:
        raise loss
