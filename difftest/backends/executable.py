"""Runs a module in a backend's child, and tries again in a fresh one after a crash or a hang."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from difftest.backends.child_process import ChildProcess
from difftest.backends.standalone.errors import MEMORY_FAULT, KernelError
from difftest.dtypes import Array
from difftest.program.batch import Batch
from difftest.program.source import Source

if TYPE_CHECKING:
    from difftest.backends.process import ProcessBackend

STICKY = "The process could run nothing more after this error."


@dataclass(frozen=True)
class ChildExecutable:
    """A module to run in a child. The child compiles it on the first cases, so a new child compiles it again."""

    backend: "ProcessBackend"
    source: Source
    module: dict[str, Any]

    def run(self, cases: Batch) -> Iterator[Batch]:
        # Each hang of an op that is known to hang would otherwise be waited for twice.
        if self.source.op in self.backend.hanging_ops and cases.size > 1:
            return (next(self.run(Batch.of(inputs))) for inputs in cases)
        return self._outputs(self.backend.begin("run", self.source, self.module, cases), cases)

    def _outputs(self, child: ChildProcess, cases: Batch) -> Iterator[Batch]:
        source, results = self.source, list[Batch]()
        try:
            self.backend.finish(child, source, results)
        except KernelError as error:
            yield from results
            self._raise_if_sticky(error)
            is_sure = error.status == "timeout" and source.op in self.backend.hanging_ops and cases.size == 1
            if is_sure or source.seconds < math.inf or error.status not in ("crash", "timeout"):
                raise
            # It is not known which case was running. And an earlier program, or a busy machine, may be the cause.
            *others, last = list(cases)[sum(batch.size for batch in results) :]
            yield from map(self._run_again, others)
            results = [self._run_again(last)]
            self.backend.flakes.append(error)
        yield from results

    def _run_again(self, inputs: Sequence[Array]) -> Batch:
        backend, results = self.backend, list[Batch]()
        try:
            backend.finish(backend.begin("run", self.source, self.module, Batch.of(inputs)), self.source, results)
        except KernelError as error:
            if error.status == "timeout":
                backend.hanging_ops.add(self.source.op)
            self._raise_if_sticky(error)
            raise
        return results[0]

    def _raise_if_sticky(self, error: KernelError) -> None:
        may_stick = error.status == "error" and error.has_compiled and not str(error).startswith(MEMORY_FAULT)
        if may_stick and self.backend.is_broken(self.source):
            raise KernelError("error", f"{error}\n{STICKY}") from None
