"""Directs a trace: of one model a step at a time, or of a folder a module at a time on each worker."""

import contextlib
import math
from collections import deque
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, TypeAlias, cast

from threadpoolctl import ThreadpoolController

from difftest.backends.protocol import Backend
from difftest.commands.trace.bench import Bench, platform_of
from difftest.commands.trace.model import records_of
from difftest.commands.trace.records import Difference, ModelRun, ModuleDone, StepDone
from difftest.engine.loop import Clock, Director, Loss
from difftest.engine.selection import baseline_at
from difftest.errors import OUR_BUG, JobError, UsageError, describe
from difftest.records import Event, Finding, Resumed
from difftest.spec import scope, timeouts
from difftest.triage.findings import Filed

_Record: TypeAlias = Event | Filed
_Advance: TypeAlias = Callable[[Backend], _Record | None]


@contextlib.contextmanager
def _unhurried() -> Iterator[None]:
    """The references are difftest's own, and take as long as the model's sizes make them."""
    with scope.quietly(), timeouts.default_limit(math.inf):
        yield


class ModelDirector(Director[_Advance]):
    """Has one task, which is to go on as far as the next record. The model's values stay in this process."""

    def __init__(
        self, records: Callable[[Collection[int]], Iterator[_Record]], clock: Clock, emit: Callable[[_Record], None]
    ) -> None:
        """`records` is given the positions of the ops that have passed already."""
        super().__init__(clock)
        self.done, self.passed = set[int](), set[int]()
        self.records, self.emit, self.is_done = records(self.passed), emit, False
        self.libraries = ThreadpoolController()

    def recall(self, events: Iterable[Event]) -> None:
        for unit in (event for event in events if isinstance(event, StepDone)):
            self.done.add(unit.index)
            if unit.cases and not (unit.failures or unit.undefined or unit.skipped or unit.unsupported):
                self.passed.add(unit.index)

    def next_task(self, seconds: float) -> _Advance | None:
        return None if self.running or self.is_done else self._advance

    def _advance(self, backend: Backend) -> _Record | None:
        # The references' blocks are too small for BLAS's threads, which would spin while the backend needs the cores.
        with _unhurried(), self.libraries.limit(limits=1):
            return next(self.records, None)

    def finish(self, task: _Advance, result: _Record | None, seconds: float) -> None:
        if result is None:
            self.is_done = True
        elif not isinstance(result, StepDone):
            self.emit(result)
        elif result.index not in self.done:
            self.emit(result.model_copy(update={"clock": round(self.clock.elapsed, 3)}))

    def lose(self, task: _Advance, loss: Loss) -> None:
        raise loss


@cache
def _bench(backend: Backend, baseline: str | None, skip: tuple[str, ...]) -> Bench:
    return Bench.of(backend, baseline_at(baseline), skip)


@dataclass(frozen=True)
class ModuleTask:
    """Traces one file of a folder in a worker, which keeps its ops compiled for the next."""

    path: Path
    record: ModuleDone
    baseline: str | None
    skip: tuple[str, ...]
    seed: int

    def __call__(self, backend: Backend) -> list[_Record] | str:
        """Returns the records, or why the module could not be traced."""
        # This import is late because it loads JAX.
        from difftest.readers.stablehlo import files

        backend.info()  # A backend that doesn't start is no fault of this file.
        try:
            with _unhurried():
                model = files.load(self.path, None, lambda: platform_of(backend), self.seed)
                return list(records_of(model, _bench(cast(Any, backend), self.baseline, self.skip)))
        except (UsageError, JobError, OSError) as error:
            return str(error)
        except Exception as error:
            return f"{self.path}: {describe(error).rstrip('.')}. {OUR_BUG}"


class FolderDirector(Director[ModuleTask]):
    """Numbers the ops of all modules in one row, and keeps one finding for a defect that several modules have."""

    def __init__(self, tasks: Sequence[ModuleTask], clock: Clock, emit: Callable[[_Record], None]) -> None:
        super().__init__(clock)
        self.tasks, self.emit, self.count = deque(tasks), emit, 0
        self.findings: dict[str, Finding] = {}

    def recall(self, events: Iterable[Event]) -> None:
        done, steps = set[str](), 0
        for event in events:
            steps = 0 if isinstance(event, Resumed) else steps + isinstance(event, StepDone)
            if isinstance(event, Finding):
                self.findings[event.id] = event
            elif isinstance(event, ModuleDone):
                done.add(event.op)
                self.count, steps = self.count + steps, 0
        self.tasks = deque(task for task in self.tasks if task.record.op not in done)

    def next_task(self, seconds: float) -> ModuleTask | None:
        return self.tasks.popleft() if self.tasks else None

    def finish(self, task: ModuleTask, result: list[_Record] | str, seconds: float) -> None:
        update: dict[str, object] = {"clock": round(self.clock.elapsed, 3)}
        if isinstance(result, str):
            self.emit(task.record.model_copy(update=update | {"error": result}))
            return
        steps = [each for each in result if isinstance(each, StepDone)]
        for step in steps:
            self.emit(step.model_copy(update=update | {"index": self.count + step.index, "module": task.record.op}))
        filed = {each.finding.id: each for each in result if isinstance(each, Filed)}
        # A finding comes again once its counts are final.
        final = {name: each.finding for name, each in filed.items()} | {
            each.id: each for each in result if isinstance(each, Finding)
        }
        for name, finding in final.items():
            self._file(finding, filed[name].files)
        self.count += len(steps)
        update["whole"] = next(each for each in result if isinstance(each, ModelRun))
        update["difference"] = next((each for each in result if isinstance(each, Difference)), None)
        self.emit(task.record.model_copy(update=update | {"findings": tuple(final)}))

    def _file(self, finding: Finding, files: dict[str, bytes]) -> None:
        positions = tuple(self.count + position for position in finding.positions)
        if earlier := self.findings.get(finding.id):
            positions = earlier.positions + positions * (not earlier.together)
            finding = earlier.model_copy(update={"cases": earlier.cases + finding.cases})
        self.findings[finding.id] = finding = finding.model_copy(update={"positions": positions})
        self.emit(finding if earlier else Filed(finding, files))

    def lose(self, task: ModuleTask, loss: Loss) -> None:
        self.finish(task, f"{task.path}: a worker died twice on it. It may have run out of memory.", 0)
