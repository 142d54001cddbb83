"""Finds the exceptions behind a failed `check`. It has the caller's functions at hand, unlike a run of spec files."""

import contextlib
from collections.abc import Iterable, Mapping
from pathlib import Path

import difftest
from difftest.backends.in_process import has_a_jax_array
from difftest.engine.plan import Plan
from difftest.errors import SpecError
from difftest.harness.checker import Checker
from difftest.ir.program import Case
from difftest.records import Event, Symptom, UnitDone, cause_in
from difftest.runs.results import Results

_OUR_CODE = (f"{Path(difftest.__file__).parent}/", "<spec>", "<string>")


def refuse_a_jax_reference(plan: Plan) -> None:
    """Raises SpecError for a reference in JAX, which would silently use float32 and share the candidate's mistakes."""
    for unit in plan.units[:1]:
        outputs = None
        # The run reports any other fault of the reference.
        with contextlib.suppress(Exception):
            case = next(unit.cases())
            outputs = Checker(case.program).formula.primal(
                {name: values.copy() for name, values in case.inputs.items()}, None
            )
        if has_a_jax_array(outputs):
            advice = "The NumPy function goes first. A reference in JAX needs a spec file, with `impl.reference`."
            raise unit.stream.spec.error((), f"the reference returns a JAX array. {advice}")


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
