"""Computes the facts that an entry's `where` can name: those of a case, and those of each failing element."""

import functools
import math
from collections.abc import Mapping
from typing import Any

import numpy as np

from difftest import numbers
from difftest.dtypes import Array
from difftest.program.program import Case, Program

EXTREMITY = "extremity"
"""How far the inputs are from 1: the greatest of their magnitudes and of the reciprocals of those."""


def word(value: Any) -> str:
    """Returns a choice as a baseline spells it."""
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
    """Returns the facts about a program's attrs and its mode's settings."""
    facts: dict[str, float | str] = {}
    for name, value in ({**program.attrs, **program.settings}).items():
        attr = program.spec.attrs.get(name)
        is_number = attr is not None and not (attr.choice or attr.dtype)
        if attr and attr.per and is_number:
            facts |= {f"{name}.min": min(value, default=0), f"{name}.max": max(value, default=0)}
        elif not (attr and attr.per):
            facts[name] = value if is_number else word(value)
    return facts


def of_arrays(case: Case) -> dict[str, float | str]:
    facts: dict[str, float | str] = {}
    extremity = 1.0
    for name in case.program.spec.inputs:
        values = np.concatenate([part.reshape(-1) for _, part in numbers.named_parts({name: case.inputs[name]})])
        sizes = np.abs(values[np.isfinite(values)])
        facts[f"{name}.largest"] = largest = float(sizes.max(initial=0))
        facts[f"{name}.smallest"] = smallest = float(sizes[sizes > 0].min(initial=largest))
        extremity = max(extremity, largest, 1 / (smallest or 1), math.inf if len(sizes) < len(values) else 1)
        facts[f"{name}.has_negative"] = word(bool((values < 0).any()))
        facts[f"{name}.has_nan"] = word(bool(np.isnan(values).any()))
        facts[f"{name}.has_inf"] = word(bool(np.isinf(values).any()))
    return {EXTREMITY: extremity} | facts


def of_elements(inputs: Mapping[str, Array], expected: Array) -> dict[str, Array]:
    """Returns the facts about each element of an elementwise op: the inputs in its place, and its true value."""
    parts = dict(numbers.named_parts(inputs))
    with np.errstate(all="ignore"):
        sizes = [
            np.where(np.isnan(part), np.inf, np.maximum(np.abs(part), 1 / np.abs(part))) for part in parts.values()
        ]
    extremity = {EXTREMITY: functools.reduce(np.maximum, sizes)} if sizes else {}
    return extremity | dict(numbers.named_parts({"expected": expected})) | parts
