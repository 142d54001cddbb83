"""Finds the exceptions behind a failed `check`. It has the caller's functions at hand, unlike a run of spec files."""

import traceback
from collections.abc import Iterable, Mapping
from pathlib import Path

import numpy as np

import difftest
from difftest import dtypes, numbers
from difftest.backends.in_process import JAX_CODE
from difftest.backends.standalone.pytrees import JaxResultError
from difftest.engine.plan import Plan
from difftest.errors import SpecError
from difftest.harness.checker import Checker
from difftest.program.program import Case
from difftest.records import Event, Symptom, UnitDone, cause_in
from difftest.runs.results import Results

_OUR_CODE = (f"{Path(difftest.__file__).parent}/", "<spec>", "<string>")
_ONLY_OF_JAX_ARRAYS = ("at", "aval", "block_until_ready", "devices", "sharding", "weak_type")


def is_reference_in_jax(plan: Plan) -> bool:
    """Calls the reference on NumPy arrays until it returns, or raises in a way that shows it to be JAX."""
    for unit in plan.units:
        try:
            case = next(unit.cases())
            inputs = {name: numbers.widened(values, dtypes.FLOAT64).copy() for name, values in case.inputs.items()}
            Checker(case.program).formula.primal(inputs, None)
        except Exception as error:  # The run reports any fault of the reference.
            if _shows_jax(error):
                return True
        else:
            break
    return False


def _shows_jax(error: Exception) -> bool:
    if isinstance(error, AttributeError) and isinstance(error.obj, np.ndarray):
        return error.name in _ONLY_OF_JAX_ARRAYS
    *_, (innermost, _) = traceback.walk_tb(error.__traceback__)
    return isinstance(error, JaxResultError) or innermost.f_code.co_filename.startswith(JAX_CODE)


def in_the_reference(plan: Plan, events: Iterable[Event]) -> tuple[BaseException | None, list[str]]:
    """Returns the exception behind the spec's first fault, and any advice. The case is rerun for the traceback."""
    faulty = {(event.key, event.place) for event in events if isinstance(event, UnitDone) and event.problems}
    case: Case | None = None
    try:
        for case in next(unit for unit in plan.units if (unit.key, unit.place) in faulty).cases():
            Checker(case.program).truth(case)
    except SpecError as error:
        empty = [name for name, size in case.program.dims.items() if 0 in _sizes(size)] if case else []
        advice = [f'Sizes start at 0. If {name} can\'t be, pass dims={{"{name}": {{"min": 1}}}}.' for name in empty]
        return _from_the_callers_code(error.__context__), advice[:1]
    return None, []


def in_the_candidate(results: Results, raised: Mapping[str, BaseException]) -> BaseException | None:
    errors = (raised.get(cause_in(finding.message)) for finding in results.new if finding.symptom is Symptom.ERROR)
    return _from_the_callers_code(next(errors, None))


def _sizes(size: int | tuple[int, ...]) -> tuple[int, ...]:
    return size if isinstance(size, tuple) else (size,)


def _from_the_callers_code(error: BaseException | None) -> BaseException | None:
    """Returns the exception without the frames of its traceback up to the last that is difftest's."""
    if error is None:
        return None
    kept = entry = error.__traceback__
    while entry:
        if entry.tb_frame.f_code.co_filename.startswith(_OUR_CODE):
            kept = entry.tb_next
        entry = entry.tb_next
    return error.with_traceback(kept)
