"""What an entry's `where` can speak of: facts about a case, and about each of its failing elements."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from difftest import numbers
from difftest.dtypes import Array
from difftest.program import Case, Program


def word(value: Any) -> str:
    """A choice, as a baseline spells it."""
    if isinstance(value, tuple | list):
        return f"({' '.join(map(word, value))})"
    return {"None": "null", "True": "true", "False": "false"}.get(str(value), str(value))


def of_sizes(program: Program) -> dict[str, float]:
    facts: dict[str, float] = {}
    for name, size in program.dims.items():
        if not name.startswith("_"):
            facts |= (
                {name: size}
                if isinstance(size, int)
                else {f"{name}.size": int(np.prod(size)), f"{name}.rank": len(size)}
            )
    return facts | {"elements": max(int(np.prod(operand.shape)) for operand in program.operands.values())}


def of_choices(program: Program) -> dict[str, float | str]:
    """Attrs, and the mode's settings."""
    facts: dict[str, float | str] = {}
    for name, value in (program.attrs | program.settings).items():
        attr = program.spec.attrs.get(name)
        is_number = attr is not None and not (attr.choice or attr.dtype)
        if attr and attr.per and is_number:
            facts |= {f"{name}.min": min(value, default=0), f"{name}.max": max(value, default=0)}
        elif not (attr and attr.per):
            facts[name] = value if is_number else word(value)
    return facts


def of_arrays(case: Case) -> dict[str, float | str]:
    facts: dict[str, float | str] = {}
    for name in case.program.spec.inputs:
        values = np.concatenate([part.reshape(-1) for _, part in numbers.named_parts({name: case.inputs[name]})])
        sizes = np.abs(values[np.isfinite(values)])
        facts[f"{name}.largest"] = sizes.max(initial=0)
        facts[f"{name}.smallest"] = sizes[sizes > 0].min(initial=facts[f"{name}.largest"])
        facts[f"{name}.has_negative"] = word(bool((values < 0).any()))
        facts[f"{name}.has_nan"] = word(bool(np.isnan(values).any()))
        facts[f"{name}.has_inf"] = word(bool(np.isinf(values).any()))
    return facts


def of_elements(inputs: Mapping[str, Array], expected: Array) -> dict[str, Array]:
    """For an elementwise op: the inputs in each element's place, and its true value."""
    return dict(numbers.named_parts({"expected": expected, **inputs}))
