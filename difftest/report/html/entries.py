"""The baseline entry that would accept a finding, from what the run saw of it."""

import math
import textwrap
from decimal import ROUND_CEILING, ROUND_FLOOR, Context
from typing import Any

import numpy as np

from difftest import numbers
from difftest.expectations.baseline import witnesses
from difftest.records import CaseRecord, Finding, Symptom
from difftest.report.html.recorded import Pictures
from difftest.spec.writer import yaml_text

_HEADROOM = 4

_Range = tuple[float, float]


def _rounded(value: float, rounding: str) -> str:
    return f"{float(Context(2, rounding).create_decimal(repr(value + 0.0))):g}"


def _condition(ranges: list[_Range]) -> list[Any]:
    """Finite ranges of one sign become one."""
    merged: list[_Range] = []
    for low, high in sorted(span for span in ranges if not math.isnan(span[0])):
        end = merged[-1][1] if merged else math.nan
        if low <= end or 0 < end < low < math.inf or -math.inf < end < low < 0:
            merged[-1] = merged[-1][0], max(high, end)
        else:
            merged.append((low, high))
    ends = [dict.fromkeys([_rounded(low, ROUND_FLOOR), _rounded(high, ROUND_CEILING)]) for low, high in merged]
    return [" to ".join(pair) for pair in ends] + ["nan"] * any(math.isnan(low) for low, _ in ranges)


def _where(finding: Finding, recorded: Pictures) -> dict[str, list[Any]]:
    conditions = {}
    for name, seen in recorded.failing.items():
        ranges = [(float(low), float(high)) for low, high in seen]
        # Shrinking may have ended outside of what was drawn.
        input_name, _, part = name.partition(".")
        if finding.element and input_name in finding.element.inputs:
            value = getattr(complex(finding.element.inputs[input_name]), "imag" if part == "imag" else "real")
            ranges.append((value - abs(value) / 64, value + abs(value) / 64) if math.isfinite(value) else (value,) * 2)
            conditions[name] = _condition(ranges)
    return conditions


def _witness(case: CaseRecord) -> dict[str, Any] | None:
    """Returns None for a case that is too large to write out."""
    inputs = {}
    for name, record in case.inputs.items():
        if record.values is None:
            return None
        array = numbers.from_json(record.values, np.dtype(record.dtype)).reshape(record.shape)
        inputs[name], files = witnesses.as_yaml(array, "")
        if files:
            return None
    keys = case.model_dump(mode="json", exclude={"inputs"}) | {"inputs": inputs}
    return {key: value for key, value in keys.items() if value not in ({}, None)}


def text(finding: Finding, recorded: Pictures, worst: float) -> str:
    """Returns lines to go under `entries:`. `worst` is the greatest error with its symptom, over the bound."""
    is_op, shares = not finding.graph, finding.shares
    most = float(_rounded(_HEADROOM * min(max(worst, 1), 1e307), ROUND_CEILING))
    keys = {
        "op": finding.op,
        "graph": list(finding.graph),
        "dtype": finding.dtype,
        "modes": [finding.mode],
        "symptom": finding.symptom.value,
        "message": finding.evidence.words,
        "where": _where(finding, recorded),
        "max_error": is_op and finding.symptom is Symptom.INACCURATE and most,
        "case_share": shares and shares.cases,
        "element_share": is_op and shares and shares.elements,
    }
    witness = is_op and _witness(finding.case)
    given = {key: value for key, value in keys.items() if value} | {"reason": "", "link": ""}
    return "  - " + textwrap.indent(yaml_text(given | ({"witness": witness} if witness else {})), "    ").lstrip()
