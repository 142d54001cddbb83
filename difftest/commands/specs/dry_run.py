"""Tries a spec's NumPy side without a backend, for `difftest check`."""

from collections.abc import Iterator
from dataclasses import dataclass
from importlib.machinery import PathFinder
from importlib.util import find_spec

from difftest.backends.protocol import Backend
from difftest.engine.units import Unit
from difftest.errors import Problem, SpecError
from difftest.generate.stream import Stream
from difftest.harness.checker import Checker
from difftest.oracle import stability
from difftest.program.program import Case
from difftest.spec.schema import OpSpec
from difftest.spec.timeouts import StuckError

_PROGRAMS = (0, 1, 2, 4, 6, 7)
"""One program of each size class that is quick."""
_DRAWS = 4
_STABILITY_DRAWS = 12


@dataclass(frozen=True)
class DryRun:
    """The dry run of one spec, as a task for a worker. It leaves the backend unstarted."""

    stream: Stream

    def __call__(self, backend: Backend) -> list[Problem]:
        """Returns the warnings, or raises SpecError with the errors."""
        if found := errors(self.stream.spec):
            raise SpecError(*found)
        return warnings(self.stream.spec)


def _units(spec: OpSpec) -> Iterator[Unit]:
    for index, example in enumerate(spec.examples):
        yield Unit(Stream(spec, spec.dtype_of(example), "jit", 0), index, None)
    for dtype in spec.dtypes:
        yield from (Unit(Stream(spec, dtype, "jit", 0), index, _DRAWS) for index in _PROGRAMS)


def errors(spec: OpSpec) -> list[Problem]:
    """Returns the first error that each line of the spec gives."""
    found: dict[tuple[str, int], Problem] = {}
    for name in {module.partition(".")[0] for module in spec.imports}:
        # Looked for, not imported: one that only the JAX side names would bring JAX in.
        if not PathFinder.find_spec(name, list(map(str, spec.search_path))) and not find_spec(name):
            return [spec.problem(("imports",), f"there is no module named {name!r}, beside the spec or installed.")]
    for unit in _units(spec):
        try:
            for case in unit.cases():
                checker = Checker(case.program)
                checker.expected(case, checker.truth(case))
        except SpecError as error:
            found = {(problem.file, problem.line): problem for problem in error.problems} | found
            if isinstance(error, StuckError):  # Each further unit would wait for the timeout too.
                break
    return sorted(found.values())


def _stability_cases(spec: OpSpec) -> Iterator[Case]:
    judged = [dtype for dtype in spec.dtypes if spec.tolerance_for(dtype).kind == "auto"]
    for dtype in [name for name in ("float32", "float64", "complex64", "float16", "bfloat16") if name in judged][:1]:
        yield from Unit(Stream(spec, dtype, "jit", 0), 0, _STABILITY_DRAWS).cases()


def warnings(spec: OpSpec) -> list[Problem]:
    """Returns the warnings for a spec that has no errors."""
    for case in _stability_cases(spec):
        if (place := stability.unstable_at(Checker(case.program).truth(case))) is not None:
            cause = (
                f"warning: the reference loses its accuracy in {case.program.dtype}{place}, though the problem is "
                "well conditioned. `auto` allows a kernel to do the same. Write the reference in a stable form."
            )
            return [spec.problem(("impl", "numpy"), cause)]
    return []
