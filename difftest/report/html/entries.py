"""The baseline entry that would accept a finding, from what the run saw of it."""

import json
import math
import re
from decimal import ROUND_CEILING, ROUND_FLOOR, Context
from typing import Any

from difftest.numbers import JsonNumber
from difftest.records.failures import Evidence, Symptom
from difftest.records.findings import CaseRecord, Finding, InputRecord
from difftest.report.html.recorded import Pictures

_HEADROOM = 4
_MOST_LISTED = 48

_Range = tuple[float, float]


def _yaml(value: Any) -> str:
    """On one line."""
    if isinstance(value, dict):
        return f"{{{', '.join(f'{_yaml(key)}: {_yaml(item)}' for key, item in value.items())}}}"
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(_yaml, value))}]"
    if not isinstance(value, str):
        return json.dumps(value)
    if re.fullmatch(r"(?!(?i:true|false|null|none|nan|inf|infinity)$)[A-Za-z][\w.+]*( \w+)*", value, re.ASCII):
        return value
    return (
        '"'
        + "".join(character if character.isprintable() else f"\\U{ord(character):08x}" for character in _quoted(value))
        + '"'
    )


def _quoted(text: str) -> str:
    return text.replace("\\", "\\\\").replace('"', '\\"')


def _rounded(value: float, rounding: str) -> str:
    return f"{float(Context(2, rounding).create_decimal(repr(value + 0.0))):g}"


def _condition(ranges: list[_Range]) -> str:
    """Finite ranges of one sign become one."""
    merged: list[_Range] = []
    for low, high in sorted(span for span in ranges if not math.isnan(span[0])):
        end = merged[-1][1] if merged else math.nan
        if low <= end or 0 < end < low < math.inf or -math.inf < end < low < 0:
            merged[-1] = merged[-1][0], max(high, end)
        else:
            merged.append((low, high))
    ends = [dict.fromkeys([_rounded(low, ROUND_FLOOR), _rounded(high, ROUND_CEILING)]) for low, high in merged]
    words = [" to ".join(pair) for pair in ends] + ["nan"] * any(math.isnan(low) for low, _ in ranges)
    return f"[{', '.join(words)}]"


def _where(finding: Finding, recorded: Pictures) -> list[str]:
    lines = []
    for name, seen in recorded.failing.items():
        ranges = [(float(low), float(high)) for low, high in seen]
        # Shrinking may have ended outside of what was drawn.
        input_name, _, part = name.partition(".")
        if finding.element and input_name in finding.element.inputs:
            value = getattr(complex(finding.element.inputs[input_name]), "imag" if part == "imag" else "real")
            ranges.append((value - abs(value) / 64, value + abs(value) / 64) if math.isfinite(value) else (value,) * 2)
            lines.append(f"  {_yaml(name)}: {_condition(ranges)}")
    return ["where:", *lines] if lines else []


def _input(record: InputRecord) -> JsonNumber | dict[str, Any] | None:
    if record.values is None:
        return None
    if not record.shape:
        return record.values[0]
    if len(record.values) <= _MOST_LISTED:
        return {"shape": record.shape, "values": record.values}
    fill = record.values[len(record.values) // 2]
    others = {index: value for index, value in enumerate(record.values) if repr(value) != repr(fill)}
    written = {"shape": record.shape, "fill": fill} | (
        {"at": [*others], "values": [*others.values()]} if others else {}
    )
    return written if len(others) <= _MOST_LISTED else None


def _witness(case: CaseRecord) -> list[str]:
    """None for a case that is too large to write out."""
    inputs = {name: _input(record) for name, record in case.inputs.items()}
    if any(value is None for value in inputs.values()):
        return []
    keys = case.model_dump(mode="json", exclude={"inputs"}) | {"inputs": inputs}
    return ["witness:", *(f"  {key}: {_yaml(value)}" for key, value in keys.items() if value not in ({}, None))]


def text(finding: Finding, recorded: Pictures, worst: float) -> str:
    """Indented to go under `entries:`. `worst` is the greatest error with its symptom, as a multiple of the bound."""
    lines = [f"dtype: {finding.dtype}", f"modes: [{finding.mode}]", f"symptom: {finding.symptom}"]
    lines = [f"graph: {_yaml(finding.graph)}"] * bool(finding.graph) + lines
    if cause := Evidence(symptom=finding.symptom, message=finding.message).cause.split():
        lines.append(f"message: {_yaml(' '.join(cause))}")
    lines += _where(finding, recorded)
    if finding.symptom is Symptom.INACCURATE and not finding.graph:
        lines.append(f"max_error: {_rounded(_HEADROOM * min(max(worst, 1), 1e307), ROUND_CEILING)}")
    if finding.shares:
        lines.append(f"case_share: {finding.shares.cases:g}")
        lines += [] if finding.graph else [f"element_share: {finding.shares.elements:g}"]
    lines += ['reason: ""', 'link: ""', *([] if finding.graph else _witness(finding.case))]
    return f"  - op: {_yaml(finding.op)}\n" + "".join(f"    {line}\n" for line in lines)
