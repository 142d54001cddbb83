"""The baseline entry that would accept a finding, from what the run saw of it."""

import math
import textwrap
from collections.abc import Mapping, Sequence
from decimal import ROUND_CEILING, ROUND_FLOOR, Context
from typing import Any

import numpy as np

from difftest import numbers
from difftest.expectations.baseline import witnesses
from difftest.records import CaseRecord, Finding, Symptom
from difftest.spec.schema import FUZZ
from difftest.spec.writer import yaml_text

_HEADROOM = 4

_Range = tuple[float, float]
_Failing = Mapping[str, Sequence[Sequence[Any]]]
"""For each input, the ends of the ranges in which it was seen to fail."""


def _rounded(value: float, rounding: str) -> str:
    return f"{float(Context(2, rounding).create_decimal(repr(value + 0.0))):g}"


def _condition(ranges: list[_Range]) -> list[Any]:
    """Returns the ranges as a baseline spells them. Finite ranges of one sign become one."""
    merged: list[_Range] = []
    for low, high in sorted(span for span in ranges if not math.isnan(span[0])):
        end = merged[-1][1] if merged else math.nan
        if low <= end or 0 < end < low < math.inf or -math.inf < end < low < 0:
            merged[-1] = merged[-1][0], max(high, end)
        else:
            merged.append((low, high))
    ends = [dict.fromkeys([_rounded(low, ROUND_FLOOR), _rounded(high, ROUND_CEILING)]) for low, high in merged]
    texts = [" to ".join(pair) for pair in ends]
    return [*texts, "nan"] if any(math.isnan(low) for low, _ in ranges) else texts


def _where(finding: Finding, failing: _Failing) -> dict[str, list[Any]]:
    conditions = {}
    for name, seen in failing.items():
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


def keys_of(finding: Finding, failing: _Failing, worst: float) -> dict[str, Any]:
    """Returns the entry's keys. `worst` is the greatest error with the finding's symptom, over the bound."""
    is_op, shares = not finding.graph or (bool(finding.source) and not finding.together), finding.shares
    most = float(_rounded(_HEADROOM * min(max(worst, 1), 1e307), ROUND_CEILING))
    # A trace stops judging a large product or sum where it first fails, and so has not seen the worst of it.
    is_measured = not finding.source or bool(finding.element and finding.element.inputs)
    keys = {
        "op": finding.op if is_op else FUZZ,
        "graph": [] if is_op else list(finding.graph),
        "primitives": list(finding.primitives),
        "dtype": finding.dtype,
        "modes": [finding.mode],
        "symptom": finding.symptom.value,
        "message": finding.evidence.words,
        "where": _where(finding, failing),
        "max_error": is_op and is_measured and finding.symptom is Symptom.INACCURATE and most,
        "case_share": shares and shares.cases,
        "element_share": is_op and shares and shares.elements,
    }
    return {key: value for key, value in keys.items() if value}


def text(finding: Finding, failing: _Failing, worst: float) -> str:
    """Returns the entry as lines to go under `entries:`."""
    witness = not finding.graph and _witness(finding.case)
    keys = keys_of(finding, failing, worst) | {"reason": "", "link": ""} | ({"witness": witness} if witness else {})
    return "  - " + textwrap.indent(yaml_text(keys), "    ").lstrip()
