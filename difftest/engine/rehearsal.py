"""Tries a spec's NumPy side without a backend, for `difftest check`."""

from collections.abc import Iterator
from importlib.machinery import PathFinder
from importlib.util import find_spec

from difftest.engine.checker import Checker
from difftest.engine.units import Unit
from difftest.errors import Problem, SpecError
from difftest.generate.draw import Stream
from difftest.oracle import stability
from difftest.program import Case
from difftest.spec.model import OpSpec

_PROGRAMS = (0, 1, 2, 4, 6, 7)
"""One of each size class that is quick."""
_DRAWS = 4
_STABILITY_DRAWS = 12
_TIMEOUT = 60


def _units(spec: OpSpec) -> Iterator[Unit]:
    for index, example in enumerate(spec.examples):
        yield Unit(Stream(spec, spec.dtype_of(example), "jit", 0), index, None)
    for dtype in spec.dtypes:
        yield from (Unit(Stream(spec, dtype, "jit", 0), index, _DRAWS) for index in _PROGRAMS)


def errors(spec: OpSpec) -> list[Problem]:
    """The first that each line of the spec gives."""
    found: dict[tuple[str, int], Problem] = {}
    for name in {module.partition(".")[0] for module in spec.imports}:
        # Looked for, not imported: one that only the JAX side names would bring JAX in.
        if not PathFinder.find_spec(name, list(map(str, spec.search_path))) and not find_spec(name):
            return [spec.problem(("imports",), f"there is no module named {name!r}, beside the spec or installed.")]
    for unit in _units(spec):
        try:
            for _, case in unit.cases(_TIMEOUT):
                checker = Checker(case.program, _TIMEOUT)
                checker.expected(case, checker.truth(case))
        except SpecError as error:
            found = {(problem.file, problem.line): problem for problem in error.problems} | found
    return sorted(found.values())


def _stability_cases(spec: OpSpec) -> Iterator[Case]:
    judged = [dtype for dtype in spec.dtypes if spec.tolerance_for(dtype).kind == "auto"]
    for dtype in [own for own in ("float32", "float64", "complex64", "float16", "bfloat16") if own in judged][:1]:
        yield from (case for _, case in Unit(Stream(spec, dtype, "jit", 0), 0, _STABILITY_DRAWS).cases(_TIMEOUT))


def warnings(spec: OpSpec) -> list[Problem]:
    """For a spec that has no errors."""
    for case in _stability_cases(spec):
        if (place := stability.unstable_at(Checker(case.program, _TIMEOUT).truth(case))) is not None:
            cause = (
                f"warning: the reference loses its accuracy in {case.program.dtype}{place}, though the problem is "
                "well conditioned. `auto` allows a kernel to do the same. Write the reference in a stable form."
            )
            return [spec.problem(("impl", "numpy"), cause)]
    return []
