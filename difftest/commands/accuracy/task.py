"""The unit of work of a measurement: many blocks of one program, which give one record."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from difftest.backends.protocol import Backend
from difftest.commands.accuracy.arbiter import Arbiter
from difftest.commands.accuracy.kernel import Kernel
from difftest.commands.accuracy.meter import Meter
from difftest.commands.accuracy.records import Fault, TaskDone
from difftest.commands.accuracy.truth import TrueValues
from difftest.commands.accuracy.values.blocks import Space
from difftest.commands.accuracy.values.exhaustive import EveryValue
from difftest.commands.accuracy.values.programs import program_with
from difftest.commands.accuracy.values.samples import Sampled
from difftest.generate.stream import Stream
from difftest.program.program import Program
from difftest.spec import scope
from difftest.spec.substitution import literal
from difftest.spec.timeouts import time_limit

_QUESTIONS_IN_A_TASK = 256


def space_of(stream: Stream, program: Program, samples: int | None) -> Space:
    return EveryValue(program) if samples is None else Sampled(stream, program, samples)


@dataclass(frozen=True)
class Task:
    """The task that measures one part of a program's inputs."""

    stream: Stream
    attrs: dict[str, Any]
    samples: int | None
    """The number of values to sample, or None to try every value."""
    program: int
    index: int

    @property
    def place(self) -> tuple[int, int]:
        return self.program, self.index

    def __call__(self, backend: Backend) -> TaskDone:
        spec = self.stream.spec
        attrs = {name: _as_json(value) for name, value in self.attrs.items()}
        with scope.quietly():
            with time_limit(spec):
                program = program_with(spec, self.stream.dtype, self.attrs)
                space = space_of(self.stream, program, self.samples)
            truth = TrueValues(program)
            kernel, arbiter = Kernel(program, backend, truth.outputs), Arbiter(truth.formula)
            meter = Meter(truth, kernel, arbiter)
            meter.measure(space.blocks(self.index))
            series = meter.series(attrs)
            # A dispute is rare, and asking mpmath about every block up front would take longer than all the rest.
            if meter.is_disputed and not kernel.fault:
                meter = Meter(truth, kernel, arbiter, max(_QUESTIONS_IN_A_TASK // meter.blocks, 1))
                meter.measure(space.blocks(self.index))
                series = meter.series(attrs)
        return self.done(kernel.fault, backend=backend.info(), truth=truth.name, values=meter.values, series=series)

    def done(self, fault: Fault | None, **fields: Any) -> TaskDone:
        (op, dtype, _), (program, index) = self.stream.key, self.place
        return TaskDone(op=op, dtype=dtype, program=program, index=index, fault=fault, **fields)


def _as_json(value: Any) -> Any:
    if isinstance(value, np.dtype):
        return value.name
    is_plain = value is None or isinstance(value, int | str) or (isinstance(value, float) and np.isfinite(value))
    return value if is_plain else literal(value)
