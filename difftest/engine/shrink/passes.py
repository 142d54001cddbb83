"""Runs the shrink passes until none of them helps."""

from collections.abc import Callable
from typing import Literal

import numpy as np

from difftest.engine.shrink import attrs, shapes, values
from difftest.engine.shrink.search import OutOfBudgetError, Search
from difftest.records import Symptom

Outcome = Literal["minimal", "out of budget", "not reproduced", "not tried"]

PASSES: tuple[Callable[[Search], bool], ...] = (
    shapes.one_element,
    shapes.shorter_axes,
    shapes.lower_rank,
    attrs.simpler_attrs,
    values.more_zeros,
    values.rounder_arrays,
    values.rounder_values,
)


def shrink(search: Search) -> Outcome:
    """Leaves the result in `search`."""
    element = search.evidence.element
    is_against_expected = element is not None and element.truth_from == "example"
    if search.case.drawn is None or is_against_expected:
        return "not tried"
    if hangs := search.evidence.symptom is Symptom.TIMEOUT:
        search.backend.expect_hangs(search.program.spec.op)
    try:
        with np.errstate(all="ignore"):
            if not hangs and not search.consider(search.case):
                return "not reproduced"
            search.demand_a_clear_failure()
            while sum(one_pass(search) for one_pass in PASSES):
                pass
    except OutOfBudgetError:
        return "out of budget"
    return "minimal"
