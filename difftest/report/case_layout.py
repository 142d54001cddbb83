"""Lays a failing case out as a person would: one input a line, matrices as rows, and the wrong element marked."""

import numpy as np

from difftest.records import CaseRecord, Finding, InputRecord

MOST_VALUES = 36
_WIDTH = 100


def _summary(record: InputRecord) -> str:
    others = [(index, value) for index, value in enumerate(record.values or []) if complex(value) != 0]
    places = (f"{value} at {list(map(int, np.unravel_index(index, record.shape)))}" for index, value in others)
    zeros = " of zeros" if record.values and len(others) <= 3 else ""
    return f"{record.dtype}{list(record.shape)}{zeros}" + (f" but for {', '.join(places)}" if zeros and others else "")


def _array(label: str, record: InputRecord, wrong: tuple[int, ...] | None = None) -> list[str]:
    """Returns the lines for one array. `wrong` is the place to mark, in the shape that the array broadcasts to."""
    if not record.values or len(record.values) > MOST_VALUES:
        return [label + _summary(record)]
    if not record.shape:
        return [f"{label}{record.values[0]}"]
    cells = np.array(list(map(str, record.values)), object).reshape(record.shape)
    if wrong is not None and cells.size > 1 and cells.ndim <= len(wrong):
        place = tuple(min(index, size - 1) for index, size in zip(wrong[-cells.ndim :], cells.shape, strict=True))
        cells[place] = f">{cells[place]}<"
    width = max(map(len, cells.flat)) if cells.size > cells.shape[-1] else 0
    text = np.array2string(
        cells, _WIDTH, separator=", ", prefix=label, formatter={"all": lambda x: str(x).rjust(width)}
    )
    return [line for line in (label + text).splitlines() if line]


def inputs(case: CaseRecord, wrong: tuple[int, ...] | None = None) -> list[str]:
    """Returns the lines of each input, and then one with the attrs and the mode's settings."""
    lines = [line for name, record in case.inputs.items() for line in _array(f"{name} = ", record, wrong)]
    choices = "  ".join(f"{name} = {value}" for name, value in (case.attrs | case.settings).items())
    return [*lines, choices] if choices else lines


def arrays(finding: Finding) -> list[str]:
    """Returns the lines of a finding's inputs, and of its wrong output if that is a small array."""
    element = finding.element
    lines = inputs(finding.case, element.index if element and element.inputs else None)
    if element and finding.output:
        lines += _array("expected = ", finding.output.expected, element.index)
        lines += _array("got      = ", finding.output.got, element.index)
    return lines
