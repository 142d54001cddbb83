"""Writes a failing case, and its wrong output, as the records that a finding holds."""

from difftest import numbers
from difftest.dtypes import Array
from difftest.generate.stored import choices_to_json
from difftest.program.program import Case
from difftest.records import CaseRecord, InputRecord, OutputRecord
from difftest.triage.repro import values
from difftest.triage.shrink.search import Search

_MOST_SHOWN = 36


def _array_record(array: Array, file: str | None = None) -> InputRecord:
    is_inline = not file or array.size <= values.INLINE_ELEMENTS
    listed = [numbers.to_json(value) for value in array.flat] if is_inline else None
    return InputRecord(dtype=array.dtype.name, shape=array.shape, values=listed, file=None if is_inline else file)


def case_record(case: Case, file: str | None) -> CaseRecord:
    return CaseRecord(
        attrs=choices_to_json(case.program.attrs, case.program.dtype),
        dims=case.program.dims,
        inputs={name: _array_record(array, file) for name, array in case.inputs.items()},
        example=case.example,
        settings=choices_to_json(case.program.settings, case.program.dtype),
    )


def output_record(search: Search) -> OutputRecord | None:
    """Returns the wrong output if it is a small array that was compared, as it is, with the NumPy side."""
    element = search.evidence.element
    if (
        not element
        or element.truth_from != "numpy"
        or search.program.output.compare
        or not (seen := search.last_failure)
    ):
        return None
    case, truth, outputs = seen
    if case is not search.case or not truth or not 1 < (got := outputs[element.output]).size <= _MOST_SHOWN:
        return None
    expected = numbers.cast(truth[element.output], got.dtype)
    return OutputRecord(expected=_array_record(expected), got=_array_record(got))
