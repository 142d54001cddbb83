"""The pass that simplifies attrs: earlier choices, integers nearer to zero, rounder floats."""

import math
from typing import Any

from difftest.triage.shrink.search import Search
from difftest.triage.shrink.shapes import attempt, with_slot


def _value(search: Search, name: str, slot: int | None) -> Any:
    whole = search.program.attrs[name]
    return whole if slot is None else whole[slot]


def _set(search: Search, name: str, slot: int | None, value: Any) -> bool:
    old = search.program
    program = search.rebuilt({name: with_slot(old.attrs[name], slot, value)})
    return program is not None and program.attrs != old.attrs and program.size <= old.size and attempt(search, program)


def _earlier_choices(options: tuple[Any, ...], value: Any) -> tuple[Any, ...]:
    def is_it(option: Any) -> bool:
        # A float has been rounded to the dtype since it was chosen.
        are_floats = isinstance(option, float) and isinstance(value, float)
        return math.isclose(option, value, rel_tol=0.01) if are_floats else bool(option == value)

    return options[: next((index for index, option in enumerate(options) if is_it(option)), 0)]


def _towards_zero(search: Search, name: str, slot: int | None) -> None:
    passing = -1
    while (size := abs(value := _value(search, name, slot))) - passing > 1:
        middle = passing + 1 if passing < 1 else (passing + size) // 2
        if not _set(search, name, slot, middle if value > 0 else -middle):
            passing = middle


def simpler_attrs(search: Search) -> bool:
    before = search.case
    for name, attr in search.program.attr_entries.items():
        for slot in range(len(search.program.attrs[name])) if attr.per else [None]:
            value = _value(search, name, slot)
            if attr.choice:
                any(_set(search, name, slot, option) for option in _earlier_choices(attr.choice, value))
            elif type(value) is int:
                _towards_zero(search, name, slot)
            elif type(value) is float and value not in (0, 1):
                any(_set(search, name, slot, rounder) for rounder in (0.0, 1.0, float(f"{value:.0e}")))
    return search.case is not before
