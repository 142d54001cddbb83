"""Runs the shrink passes until none of them helps."""

import math
from collections.abc import Callable
from typing import Literal

import numpy as np

from difftest.harness import captured_tensors
from difftest.records import Symptom
from difftest.triage.shrink import attrs, meshes, nodes, shapes, values
from difftest.triage.shrink.search import OutOfBudgetError, Search

Outcome = Literal["minimal", "out of budget", "not reproduced", "not tried"]

_MOST_RUNS_PER_TRY = 100

Passes = tuple[Callable[[Search], bool], ...]

SHAPE_PASSES: Passes = (shapes.one_element, shapes.shorter_axes, shapes.lower_rank)
NODE_PASSES: Passes = (nodes.fewer_nodes, nodes.plainer_nodes)
PROGRAM_PASSES: Passes = (*NODE_PASSES, meshes.simpler_meshes, *SHAPE_PASSES, attrs.simpler_attrs)
VALUE_PASSES: Passes = (values.more_zeros, values.rounder_arrays, values.rounder_values)
PASSES: Passes = (*PROGRAM_PASSES, *VALUE_PASSES)
LONG_GRAPH_PASSES: Passes = (nodes.fewer_stretches, nodes.one_turn)
"""The passes that take few tries on a graph of thousands of nodes."""
REAL_INPUT_PASSES: Passes = (shapes.one_element, shapes.unit_axes, values.constant_arrays, *PASSES)
"""A model's arrays are large and hold its weights, so the cheapest ways to be rid of them come first."""


def shrink(search: Search, passes: Passes = PASSES) -> Outcome:
    """Shrinks the case that `search` holds, in place, and returns how the shrinking ended."""
    element = search.evidence.element
    is_against_expected = element is not None and element.truth_from == "example"
    if search.case.drawn is None or is_against_expected or search.evidence.symptom is Symptom.WITHDRAWN:
        return "not tried"
    if hangs := search.evidence.symptom is Symptom.TIMEOUT:
        search.backend.hanging_ops.add(search.program.name)
    try:
        with np.errstate(all="ignore"):
            if not hangs and not _reproduces(search):
                return "not reproduced"
            search.demand_a_clear_failure()
            exhaust(search, passes)
    except OutOfBudgetError:
        return "out of budget"
    return "minimal"


def exhaust(search: Search, passes: Passes) -> None:
    """Repeats the passes until none of them helps. Raises OutOfBudgetError."""
    while sum(one_pass(search) for one_pass in passes):
        pass


def _reproduces(search: Search) -> bool:
    failed, runs = (search.program.size <= captured_tensors.LARGE and search.repeats()) or (1, 1)
    if 0 < failed < runs:
        # Enough that a case which fails as often is seldom taken for one that passes.
        search.runs_per_try = min(math.ceil(5 * runs / failed), _MOST_RUNS_PER_TRY)
    return failed > 0 and search.consider(search.case)
